export { routes } from '@invigil/contracts';
export { type CallOptions, type Connection, Invigil, type Reply } from './client';
export { ApiError, UnreachableError } from './errors';
