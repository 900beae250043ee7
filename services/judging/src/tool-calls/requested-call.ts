import { readToolCall, type RequestedCall } from '@invigil/gate';
import { DomainError } from '@invigil/platform';

/** From the body's own bytes, because parsed JSON has lost its long numbers and its duplicate keys. */
export function requestedCall(bytes: Uint8Array): RequestedCall {
  const read = readToolCall(new TextDecoder().decode(bytes));
  if (read.ok) return read.call;
  throw new DomainError('invalid', read.code, read.message);
}
