export * from './csv';
export * from './json';
export * from './loaded';
export * from './table';
export * from './text';
export * from './yaml-file';
