export * from './events';
export * from './file-problem';
export * from './ports';
export * from './versions';
