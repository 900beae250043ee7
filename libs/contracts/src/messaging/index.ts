export * from './event';
export * from './port';
