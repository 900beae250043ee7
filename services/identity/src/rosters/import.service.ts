import { language, type RosterEntry, type RosterImport } from '@invigil/contracts';
import {
  Database,
  DomainError,
  lock,
  newId,
  rows,
  Threads,
  tooCostly,
  type Transaction,
} from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Group } from '../groups/group.entity';
import { searchText } from '../users/folding';
import { BATCH, lockDirectory, People } from '../users/people';
import { decodeRoster, type RosterFile } from './decode';
import type { ReadRoster } from './gathering';
import { Leavers } from './leavers';
import { afterImport, type Listed, nameOfNewcomer } from './plan';
import { readRoster } from './read-roster';
import { distinctGroups, groupKey } from './row';
import { UnreadableRoster } from './unreadable';

interface Options {
  dryRun: boolean;
  replaceGroups: boolean;
  manyLeavers: boolean;
  encoding?: string;
  actorId: string;
}

type Change = Listed & { id: string; email: string; active: boolean };

/** Text of this size takes some 20 ms to decode. */
const MAX_BYTES_IN_PLACE = 1024 * 1024;

const ids = z.array(z.string());
const stored = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  language: language.nullable(),
  groupIds: ids,
  manager: z.string().nullable(),
  active: z.boolean(),
});

/** An import that is cut short has done whole batches, and the same file then does the rest. */
@Injectable()
export class ImportService {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly leavers: Leavers,
    private readonly threads: Threads,
  ) {}

  async import(bytes: Buffer, options: Options): Promise<RosterImport> {
    const decode = (file: RosterFile) => this.decode(file, options.actorId);
    const roster = await readRoster(bytes, { encoding: options.encoding, decode }).catch(refuse);
    const { users, lines, problems, warnings } = roster;
    await this.dropUnknownManagers(roster);
    await this.warnOfSecondAccounts(roster);
    const outcomes = await this.leavers.settle(roster, options);
    const counts = await this.addAndUpdate(roster, options);

    const inactive = roster.inactive.map((row) => {
      const ifNew = lines.has(row.email) ? ('added_deactivated' as const) : ('not_added' as const);
      return { ...row, outcome: outcomes.get(row.email) ?? ifNew };
    });
    const deactivated = inactive.filter(({ outcome }) => outcome === 'deactivated').length;
    return { users, inactive, problems, warnings: warnings.list(), ...counts, deactivated };
  }

  private decode(file: RosterFile, owner: string) {
    if (file.bytes.length <= MAX_BYTES_IN_PLACE) return decodeRoster(file);
    const otherwise = tooCostly('The file cannot be read');
    return this.threads.run(decodeRoster, file, { owner, seconds: 60, otherwise });
  }

  private async dropUnknownManagers({ users, lines, warnings }: ReadRoster): Promise<void> {
    const elsewhere = users.filter(({ manager }) => manager && !lines.has(manager));
    const found = await rows(
      this.database.manager,
      stored.pick({ email: true }),
      'SELECT email FROM person WHERE email = ANY ($1)',
      [[...new Set(elsewhere.map(({ manager }) => manager))]],
    );
    const known = new Set(found.map(({ email }) => email));
    for (const user of elsewhere) {
      if (!user.manager || known.has(user.manager)) continue;
      const message = `The manager ${user.manager} has no account and gets none from this file, so is not set.`;
      warnings.add('unknown_manager', lines.get(user.email) ?? 1, message);
      delete user.manager;
    }
  }

  /** Somebody who had no mailbox at an earlier import has an account under their sign-in name. */
  private async warnOfSecondAccounts({ signInNames, warnings }: ReadRoster): Promise<void> {
    const found = await rows(
      this.database.manager,
      stored.pick({ email: true }),
      'SELECT email FROM person WHERE active AND email = ANY ($1)',
      [[...signInNames.keys()]],
    );
    const known = new Set(found.map(({ email }) => email));
    for (const [signInName, { email, line }] of signInNames) {
      if (!known.has(signInName)) continue;
      const message = `${email} signs in as ${signInName}, which has an account that this row does not change. If it is theirs, give it their address, or deactivate it.`;
      warnings.add('second_account', line, message);
    }
  }

  private async addAndUpdate({ users, lines, warnings }: ReadRoster, options: Options) {
    // A file with no groups at all says nothing about them.
    const replaceGroups = options.replaceGroups && users.some(({ groups }) => groups.length > 0);
    const groupIds = new Map<string, string>();
    const counts = { created: 0, updated: 0, unchanged: 0 };
    const managed: Change[] = [];

    for (let at = 0; at < users.length; at += BATCH) {
      const batch = users.slice(at, at + BATCH);
      await this.database.transaction(async (tx) => {
        if (!options.dryRun) await lockDirectory(tx);
        await this.findGroups(tx, batch, groupIds, options);
        const known = await this.findPeople(tx, batch, options);
        const changes = batch.flatMap((entry): Change[] => {
          const { email, name, groups, language = null, manager = null, active = true } = entry;
          const row = {
            name,
            language,
            manager,
            groupIds: groups.flatMap((it) => groupIds.get(groupKey(it)) ?? []),
          };
          const before = known.get(email);
          const after = before
            ? afterImport(before, row, { replaceGroups })
            : { ...row, name: nameOfNewcomer(entry) };
          entry.name ||= before?.name ?? nameOfNewcomer(entry);
          counts[before ? (after ? 'updated' : 'unchanged') : 'created']++;
          if (entry.active && before?.active === false) {
            // An old file must not let a leaver back in.
            const message = `${email} is active in the file, but stays deactivated until an admin reactivates them.`;
            warnings.add('stays_deactivated', lines.get(email) ?? 1, message);
          }
          return after ? [{ ...after, email, active, id: before?.id ?? newId() }] : [];
        });
        if (changes.length === 0 || options.dryRun) return;
        await this.write(tx, changes, options.actorId);
        managed.push(...changes.filter(({ manager }) => manager));
      });
    }
    await this.setLateManagers(managed, options.actorId);
    return counts;
  }

  /** Adds the batch's groups to `groupIds`, making those that are new. */
  private async findGroups(
    tx: Transaction,
    batch: RosterEntry[],
    groupIds: Map<string, string>,
    { dryRun }: Options,
  ): Promise<void> {
    const named = distinctGroups([...new Set(batch.flatMap(({ groups }) => groups))]);
    const unknown = () => named.filter((name) => !groupIds.has(groupKey(name)));
    if (unknown().length === 0) return;

    await lock(tx, 'groups');
    // Reading them all again is needed only when somebody else has made one.
    if (groupIds.size === 0 || (!dryRun && (await tx.count(Group)) !== groupIds.size)) {
      for (const { id, name } of await tx.find(Group)) groupIds.set(groupKey(name), id);
    }
    const made = unknown().map((name) => ({ id: newId(), name }));
    for (const { id, name } of made) groupIds.set(groupKey(name), id);
    if (dryRun) return;
    await tx.query(
      `INSERT INTO person_group (id, name, created_at)
       SELECT id, name, now() FROM json_to_recordset($1) AS made (id uuid, name text)`,
      [JSON.stringify(made)],
    );
  }

  private async findPeople(tx: Transaction, batch: RosterEntry[], { dryRun }: Options) {
    const found = await rows(
      tx,
      stored,
      `SELECT id, email, name, language, active, group_ids AS "groupIds",
              (SELECT email FROM person AS boss WHERE id = person.manager_id) AS manager
       FROM person
       WHERE email = ANY ($1) ${dryRun ? '' : 'FOR UPDATE'}`,
      [batch.map(({ email }) => email)],
    );
    return new Map(found.map((person) => [person.email, person]));
  }

  private async write(tx: Transaction, changes: Change[], actorId: string): Promise<void> {
    await this.people.saveMany(
      tx,
      `INSERT INTO person (id, email, name, search_text, language, group_ids, active, manager_id,
                           roles, revision, created_at)
       SELECT id, email, name, search, language, "groupIds", active,
              (SELECT id FROM person WHERE email = given.manager), '{trainee}', 1, now()
       FROM json_to_recordset($1) AS given (id uuid, email text, name text, search text,
         language text, "groupIds" uuid[], active boolean, manager text)
       ON CONFLICT (id) DO UPDATE SET name = excluded.name, search_text = excluded.search_text,
         language = excluded.language, group_ids = excluded.group_ids,
         manager_id = coalesce(excluded.manager_id, person.manager_id), revision = person.revision + 1`,
      [JSON.stringify(changes.map((change) => ({ ...change, search: searchText(change) })))],
      actorId,
    );
  }

  /** For the people whose manager had no account yet when their own row was written. */
  private async setLateManagers(managed: Change[], actorId: string): Promise<void> {
    for (let at = 0; at < managed.length; at += BATCH) {
      const batch = managed.slice(at, at + BATCH);
      await this.database.transaction(async (tx) => {
        await lockDirectory(tx);
        await this.people.saveMany(
          tx,
          `UPDATE person SET manager_id = boss.id, revision = person.revision + 1
           FROM unnest($1::uuid[], $2::text[]) AS given (id, manager)
           JOIN person AS boss ON boss.email = given.manager
           WHERE person.id = given.id AND person.manager_id IS DISTINCT FROM boss.id`,
          [batch.map(({ id }) => id), batch.map(({ manager }) => manager)],
          actorId,
        );
      });
    }
  }
}

function refuse(error: unknown): never {
  if (!(error instanceof UnreadableRoster)) throw error;
  const { message, line } = error;
  const code = 'invalid_roster';
  throw new DomainError('invalid', code, message, [{ severity: 'error', code, line, message }]);
}
