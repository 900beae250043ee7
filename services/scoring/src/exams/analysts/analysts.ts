import {
  type ExamCandidate,
  hasRole,
  lookUpNames,
  lookUpPerson,
  type Principal,
} from '@invigil/contracts';
import { DomainError, Ports } from '@invigil/platform';
import { Injectable } from '@nestjs/common';

/** What a run stores in place of a person's name. No stored candidate can have it. */
const UNNAMED = 'An analyst';

export const maySeeExamKeys = (person: Pick<Principal, 'roles'>) => hasRole(person, 'examiner');

/** People as candidates. Scoring keeps their ids alone. */
@Injectable()
export class Analysts {
  constructor(private readonly ports: Ports) {}

  async describe(email: string): Promise<{ candidate: ExamCandidate; maySeeKey: boolean }> {
    const person = await this.ports.ask(lookUpPerson, { email });
    if (!person || !hasRole(person, 'analyst')) {
      const message = `No active person with the analyst role has the address ${email}.`;
      throw new DomainError('unprocessable', 'unknown_analyst', message);
    }
    return {
      candidate: { id: person.id, name: UNNAMED, kind: 'analyst', model: null, agentId: null },
      maySeeKey: maySeeExamKeys(person),
    };
  }

  /** Gives the function that puts a person's name to any of these candidates. */
  async naming(candidates: ExamCandidate[]): Promise<(candidate: ExamCandidate) => ExamCandidate> {
    const ids = candidates.flatMap(({ kind, id }) => (kind === 'analyst' && id ? id : []));
    const found = ids.length > 0 ? await this.ports.ask(lookUpNames, { ids }) : [];
    return (candidate) => ({
      ...candidate,
      name: found.find(({ id }) => id === candidate.id)?.name ?? candidate.name,
    });
  }
}

/** For a statement on `exam_run`. */
export const isRunOf = (parameter: string) =>
  `candidate ->> 'kind' = 'analyst' AND candidate ->> 'id' = ${parameter}`;
