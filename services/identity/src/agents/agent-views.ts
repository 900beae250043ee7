import type { AgentQuery } from '@invigil/contracts';
import { Database, newestFirst, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Any, type EntityManager, IsNull, Not } from 'typeorm';
import { Group } from '../groups/group.entity';
import { TokensService } from '../tokens/tokens.service';
import { folded } from '../users/folding';
import { Person } from '../users/person.entity';
import { Agent } from './agent.entity';

/** Agents as people are shown them. */
@Injectable()
export class AgentViews {
  constructor(
    private readonly database: Database,
    private readonly tokens: TokensService,
  ) {}

  async list({ id, ownerId, retired, search, ...page }: AgentQuery) {
    const { manager } = this.database;
    const agents = manager.createQueryBuilder(Agent, 'agent');
    if (id) agents.andWhere({ id });
    if (ownerId) agents.andWhere({ ownerId });
    if (retired !== undefined) agents.andWhere({ retiredAt: retired ? Not(IsNull()) : IsNull() });
    if (search) {
      agents.andWhere(
        `(strpos(lower(concat_ws(' ', agent.name, agent.machine)), lower(:search)) > 0
          OR owner_id IN (SELECT id FROM person WHERE strpos(search_text, :folded) > 0))`,
        { search, folded: folded(search) },
      );
    }
    const { items, next } = await newestFirst(agents, page);
    return { items: items.map(await this.viewer(manager, items)), next };
  }

  async get(id: string) {
    const { manager } = this.database;
    const agent = await manager.findOneBy(Agent, { id });
    if (!agent) throw notFound('agent');
    return this.of(manager, agent);
  }

  async of(manager: EntityManager, agent: Agent) {
    return (await this.viewer(manager, [agent]))(agent);
  }

  private async viewer(manager: EntityManager, agents: Agent[]) {
    const owners = await manager.find(Person, {
      select: { id: true, name: true, email: true },
      where: { id: Any(agents.flatMap(({ ownerId }) => ownerId ?? [])) },
    });
    const groups = await manager.find(Group, {
      where: { id: Any(agents.flatMap(({ groupIds }) => groupIds)) },
      order: { name: 'ASC' },
    });
    const tokens = await this.tokens.newestOf(
      manager,
      agents.map(({ id }) => id),
    );
    return ({ id, name, ownerId, groupIds, host, machine, createdAt, retiredAt }: Agent) => ({
      ...{ id, name, host, machine, createdAt, retiredAt },
      owner: owners.find((person) => person.id === ownerId) ?? null,
      groups: groups.filter((group) => groupIds.includes(group.id)),
      hasToken: tokens.has(id),
      tokenExpiresAt: tokens.get(id)?.expiresAt ?? null,
    });
  }
}
