export * from './accounts';
export * from './events';
export * from './ports';
export * from './rosters';
