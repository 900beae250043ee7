import {
  exerciseTallies,
  type History,
  questionTallies,
  riskTallies,
  standingOf,
} from '@invigil/drills';
import type { Transaction } from '@invigil/platform';
import { EVERYONE, Person } from './person.entity';
import { historyOf, Result, scored } from './result.entity';
import { retally } from './tally';

const LONGEST_QUESTION_ID = 300;

/** The reports' totals by group, and a person's share in each. */
const GROUP_TALLIES = [
  { table: 'member_tally', key: [], shareOf: () => [{ members: 1 }] },
  { table: 'risk_tally', key: ['dimension', 'week'], shareOf: riskTallies },
  { table: 'exercise_tally', key: ['contentId'], shareOf: exerciseTallies },
  {
    table: 'question_tally',
    key: ['contentId', 'version', 'questionId', 'option'],
    // An author's id may hold a NUL, or be too long for an index.
    shareOf: (history: History) =>
      questionTallies(history).map((row) => ({
        ...row,
        questionId: JSON.stringify(row.questionId.slice(0, LONGEST_QUESTION_ID)),
      })),
  },
];

interface Share {
  groupIds: readonly string[];
  history: History;
}

/** Gives false if the attempt was known already. */
export async function recordResult(tx: Transaction, result: Result): Promise<boolean> {
  const { id, groupIds } = await holdPerson(tx, result.personId);
  const earlier = await tx.findBy(Result, { personId: id });
  if (earlier.some(({ attemptId }) => attemptId === result.attemptId)) return false;
  await tx.insert(Result, result);
  const history = scored([...earlier, result]);
  await tx.update(Person, { id }, standingOf(history));
  await moveShare(tx, { groupIds, history: scored(earlier) }, { groupIds, history });
  return true;
}

/** Gives the groups that the person joined or left. An older revision changes nothing. */
export async function recordGroups(
  tx: Transaction,
  change: { personId: string; revision: number; groupIds: string[] },
): Promise<string[]> {
  const person = await holdPerson(tx, change.personId);
  if (change.revision <= person.revision) return [];
  const groupIds = [EVERYONE, ...change.groupIds];
  const history = await historyOf(tx, person.id);
  await tx.update(Person, { id: person.id }, { groupIds, revision: change.revision });
  await moveShare(tx, { groupIds: person.groupIds, history }, { groupIds, history });
  return [...groupIds, ...person.groupIds].filter(
    (id) => groupIds.includes(id) !== person.groupIds.includes(id),
  );
}

/** Locks a person for the transaction. A result may come before the news of its person, who is then in no group. */
async function holdPerson(tx: Transaction, id: string): Promise<Person> {
  await tx.query('INSERT INTO person (id) VALUES ($1) ON CONFLICT DO NOTHING', [id]);
  return tx.findOneOrFail(Person, { where: { id }, lock: { mode: 'for_no_key_update' } });
}

async function moveShare(tx: Transaction, before: Share, after: Share): Promise<void> {
  for (const { table, key, shareOf } of GROUP_TALLIES) {
    const rowsOf = ({ groupIds, history }: Share) =>
      shareOf(history).flatMap((row) => groupIds.map((groupId) => ({ groupId, ...row })));
    await retally(tx, { table, key: ['groupId', ...key] }, rowsOf(before), rowsOf(after));
  }
}
