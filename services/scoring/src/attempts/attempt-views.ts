import type { AttemptQuery } from '@invigil/contracts';
import { viewAttempt } from '@invigil/drills';
import { Database, DomainError, newestFirst } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { AttemptStore } from './attempt-store';
import { Attempt } from './attempt.entity';
import { Exercises } from './exercises';

/** Attempts as the API shows them. A route's reply drops the seed and the evidence, which it does not name. */
@Injectable()
export class AttemptViews {
  constructor(
    private readonly database: Database,
    private readonly exercises: Exercises,
    private readonly store: AttemptStore,
  ) {}

  async show(attempt: Attempt) {
    return { ...listingOf(attempt), view: viewAttempt(await this.exercises.of(attempt), attempt) };
  }

  async review(id: string) {
    const attempt = await this.store.get(id);
    if (attempt.status !== 'active') return this.show(attempt);
    throw new DomainError('conflict', 'attempt_active', 'This attempt has not finished.');
  }

  async list(personId: string, { contentId, only, ...paging }: AttemptQuery) {
    const where = { personId, ...(contentId && { contentId }), ...(only && { status: only }) };
    const { items, next } = await newestFirst(
      this.database.manager.createQueryBuilder(Attempt, 'attempt').where(where),
      paging,
    );
    return { items: items.map(listingOf), next };
  }
}

function listingOf({ result, evidenceRemoved, ...attempt }: Attempt) {
  return { ...attempt, ...(result && { result }), ...(evidenceRemoved && { evidenceRemoved }) };
}
