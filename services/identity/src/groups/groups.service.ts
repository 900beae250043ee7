import type { PageQuery } from '@invigil/contracts';
import { Database, DomainError, lock, newestFirst, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Raw } from 'typeorm';
import { UsersService } from '../users/users.service';
import { Group } from './group.entity';

@Injectable()
export class GroupsService {
  constructor(
    private readonly database: Database,
    private readonly users: UsersService,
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

  setMembership(groupId: string, personId: string, isMember: boolean): Promise<void> {
    return this.database.transaction(async (tx) => {
      const group = await tx.findOneBy(Group, { id: groupId });
      if (!group) throw notFound('group');
      await this.users.change(tx, personId, (person) => {
        const others = person.groupIds.filter((id) => id !== group.id);
        person.groupIds = isMember ? [...others, group.id] : others;
      });
    });
  }
}
