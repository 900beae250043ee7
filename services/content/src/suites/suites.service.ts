import { examName, type PageQuery, readSuite } from '@invigil/contracts';
import { Answers, Database, DomainError, lock, newestFirst, newId } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Content } from '../library/content.entity';
import { Suite } from './suite.entity';

@Injectable()
export class SuitesService {
  constructor(private readonly database: Database) {}

  put(name: string, given: string[]): Promise<Suite> {
    const fault = examName.safeParse(name).error?.issues[0];
    if (fault) throw new DomainError('invalid', 'invalid_request', `name: ${fault.message}.`);
    const contentIds = [...new Set(given.map((id) => id.toLowerCase()))];
    return this.database.transaction(async (tx) => {
      const found = await tx.countBy(Content, { id: Any(contentIds), kind: 'scenario' });
      if (found < contentIds.length) {
        const message = `Of the ids, ${contentIds.length - found} name no exam scenario.`;
        throw new DomainError('unprocessable', 'unknown_scenario', message);
      }
      await lock(tx, `suite:${name}`);
      const id = (await tx.findOneBy(Suite, { name }))?.id ?? newId();
      return tx.save(Suite, { id, name, contentIds, updatedAt: new Date() });
    });
  }

  list(query: PageQuery) {
    return newestFirst(this.database.manager.createQueryBuilder(Suite, 'suite'), query);
  }

  @Answers(readSuite)
  async read({ name }: { name: string }): Promise<Suite> {
    const suite = await this.database.manager.findOneBy(Suite, { name });
    if (suite) return suite;
    throw new DomainError('not_found', 'unknown_suite', `There is no suite named "${name}".`);
  }

  async delete(name: string): Promise<void> {
    const { id } = await this.read({ name });
    await this.database.manager.delete(Suite, { id });
  }
}
