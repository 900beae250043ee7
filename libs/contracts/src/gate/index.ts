export * from './ruling';
