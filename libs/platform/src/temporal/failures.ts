import { ApplicationFailure } from '@temporalio/common';
import { DomainError, errorKind } from '../errors';

/** The one place where domain errors become Temporal's. The message enters the workflow's history. */
export function toFailure(error: unknown): unknown {
  if (!(error instanceof DomainError)) return error;
  const { kind, code, message } = error;
  const nonRetryable = kind !== 'unavailable';
  // Losing a race is no fault, and is not logged as one.
  const category = kind === 'conflict' ? 'BENIGN' : undefined;
  return ApplicationFailure.create({
    message,
    type: code,
    nonRetryable,
    category,
    details: [kind],
  });
}

/** The domain error, if any, at the root of a failed Update. */
export function domainErrorIn(error: unknown): DomainError | undefined {
  if (error instanceof ApplicationFailure) {
    const kind = errorKind.safeParse(error.details?.[0]).data;
    if (kind && error.type) return new DomainError(kind, error.type, error.message);
  }
  return error instanceof Error ? domainErrorIn(error.cause) : undefined;
}
