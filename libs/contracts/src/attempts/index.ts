export * from './attempt';
export * from './events';
export * from './routes';
export * from './workflows';
