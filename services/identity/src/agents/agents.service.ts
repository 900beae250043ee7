import type { PageQuery } from '@invigil/contracts';
import { Database, newestFirst, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Token } from '../tokens/token.entity';
import { TokensService } from '../tokens/tokens.service';
import { Agent } from './agent.entity';

@Injectable()
export class AgentsService {
  constructor(
    private readonly database: Database,
    private readonly tokens: TokensService,
  ) {}

  create(id: string, name: string) {
    return this.database.transaction(async (tx) => {
      const agent = await tx.save(Agent, { id, name, createdAt: new Date() });
      return { ...agent, token: await this.tokens.issue(tx, { agentId: id }) };
    });
  }

  async list(page: PageQuery) {
    const { manager } = this.database;
    const { items, next } = await newestFirst(manager.createQueryBuilder(Agent, 'agent'), page);
    const tokens = await manager.findBy(Token, { agentId: In(items.map(({ id }) => id)) });
    const holders = new Set(tokens.map(({ agentId }) => agentId));
    return { items: items.map((agent) => ({ ...agent, hasToken: holders.has(agent.id) })), next };
  }

  /** The agent itself stays, because its past calls name it. */
  async revoke(id: string): Promise<void> {
    if (!(await this.database.manager.existsBy(Agent, { id }))) throw notFound('agent');
    await this.tokens.revoke(this.database.manager, { agentId: id });
  }
}
