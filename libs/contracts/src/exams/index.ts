export * from './evidence';
export * from './report';
export * from './scenario';
export * from './sitting';
