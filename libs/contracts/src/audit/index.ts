export * from './entries';
export * from './routes';
