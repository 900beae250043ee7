export * from './file-problem';
