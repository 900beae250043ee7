export * from './ruling';
export * from './answers';
export * from './tool-call-request';
export * from './policy';
export * from './tool-call';
export * from './events';
export * from './routes';
export * from './proposals';
