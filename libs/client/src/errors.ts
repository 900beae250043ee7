import type { ProblemDocument } from '@invigil/contracts';

/** The server refused a request. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(readonly problem: ProblemDocument) {
    super(problem.detail);
  }
}

/** Nothing answered, or what answered is not Invigil. The request may or may not have taken effect. */
export class UnreachableError extends Error {
  override readonly name = 'UnreachableError';
}
