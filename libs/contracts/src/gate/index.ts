export * from './ruling';
export * from './answers';
export * from './tool-call-request';
export * from './policy';
