export * from './csv';
export * from './loaded';
export * from './text';
export * from './yaml-file';
