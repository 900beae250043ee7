export * from './vocabulary';
export * from './campaign';
export * from './drill';
export * from './exercise';
