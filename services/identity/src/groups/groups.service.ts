import type { PageQuery } from '@invigil/contracts';
import { Database, DomainError, lock, newestFirst, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { People } from '../users/people';
import { Group } from './group.entity';

@Injectable()
export class GroupsService {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  create(id: string, name: string): Promise<Group> {
    return this.database.transaction(async (tx) => {
      await lock(tx, 'groups');
      const namesake = await tx.findOneBy(Group, {
        name: Raw((column) => `lower(${column}) = lower(:name)`, { name }),
      });
      if (namesake && namesake.id !== id) {
        throw new DomainError('conflict', 'name_taken', `There is already a group "${name}".`);
      }
      return tx.save(Group, { id, name, createdAt: new Date() });
    });
  }

  list(page: PageQuery) {
    return newestFirst(this.database.manager.createQueryBuilder(Group, 'team'), page);
  }

  setMembership(
    groupId: string,
    personId: string,
    isMember: boolean,
    actorId: string,
  ): Promise<void> {
    return this.database.transaction(async (tx) => {
      const group = await tx.findOneBy(Group, { id: groupId });
      if (!group) throw notFound('group');
      const person = await this.people.hold(tx, personId);
      if (person.groupIds.includes(group.id) === isMember) return;
      const others = person.groupIds.filter((id) => id !== group.id);
      const groupIds = isMember ? [...others, group.id] : others;
      await this.people.save(tx, person, { groupIds }, actorId);
    });
  }
}
