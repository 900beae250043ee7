export * from './attempt';
export * from './events';
export * from './routes';
