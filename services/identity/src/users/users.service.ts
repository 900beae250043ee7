import { type NewUser, type PageQuery, personChanged } from '@invigil/contracts';
import {
  Database,
  DomainError,
  Events,
  lock,
  newestFirst,
  newId,
  notFound,
  Settings,
  type Transaction,
} from '@invigil/platform';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { TokensService } from '../tokens/tokens.service';
import { hashPassword } from './passwords';
import { Person } from './person.entity';

@Injectable()
export class UsersService implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly events: Events,
    private readonly tokens: TokensService,
    private readonly settings: Settings,
  ) {}

  /** The settings name the first admin only: once anybody exists, they change nothing. */
  async onApplicationBootstrap(): Promise<void> {
    const { INVIGIL_ADMIN_EMAIL: email, INVIGIL_ADMIN_PASSWORD: password } = this.settings.values;
    if (password === undefined) return;
    await this.database.transaction(async (tx) => {
      await lock(tx, 'admins');
      if (!(await tx.exists(Person))) await this.setAdmin(tx, email, password);
    });
  }

  create(id: string, user: NewUser): Promise<Person> {
    return this.database.transaction((tx) => this.add(tx, id, user));
  }

  list({
    groupId,
    email,
    search,
    ...page
  }: PageQuery & { groupId?: string; email?: string; search?: string }) {
    const people = this.database.manager.createQueryBuilder(Person, 'person');
    if (groupId) people.andWhere({ groupIds: ArrayContains([groupId]) });
    if (email) people.andWhere({ email });
    if (search) {
      const text = "lower(person.name || ' ' || person.email)";
      people.andWhere(`strpos(${text}, lower(:search)) > 0`, { search: search.trim() });
    }
    return newestFirst(people, page);
  }

  update(id: string, changes: Partial<Omit<NewUser, 'email'>>): Promise<Person> {
    return this.database.transaction(async (tx) => {
      await lock(tx, 'admins');
      const person = await this.apply(tx, id, changes);
      if (await tx.existsBy(Person, { roles: ArrayContains(['admin']) })) return person;
      throw new DomainError('conflict', 'last_admin', 'Make somebody else an admin first.');
    });
  }

  /** Makes this address an admin's, with this password, whether or not it had an account. */
  async setAdmin(tx: Transaction, email: string, password: string): Promise<void> {
    const person = await tx.findOneBy(Person, { email });
    await (person
      ? this.apply(tx, person.id, { password, roles: [...person.roles, 'admin'] })
      : this.add(tx, newId(), { email, name: 'Admin', password, roles: ['admin'] }));
  }

  /** The one way to change a person, so that other services hear of every change. */
  async change(tx: Transaction, id: string, change: (person: Person) => void): Promise<Person> {
    const person = await tx.findOne(Person, { where: { id }, lock: { mode: 'pessimistic_write' } });
    if (!person) throw notFound('person');
    change(person);
    return this.save(tx, person);
  }

  private async add(tx: Transaction, id: string, { password, ...user }: NewUser) {
    await lock(tx, `email:${user.email}`);
    const holder = await tx.findOneBy(Person, { email: user.email });
    if (holder?.id === id) return holder;
    if (holder) {
      throw new DomainError('conflict', 'email_taken', `${user.email} already has an account.`);
    }
    const passwordHash = await hashPassword(password);
    const person = { ...user, id, passwordHash, groupIds: [], revision: 0, createdAt: new Date() };
    return this.save(tx, person);
  }

  private async apply(tx: Transaction, id: string, { password, ...rest }: Partial<NewUser>) {
    const secret = password === undefined ? {} : { passwordHash: await hashPassword(password) };
    if (password !== undefined) await this.tokens.revoke(tx, { personId: id });
    return this.change(tx, id, (person) => Object.assign(person, rest, secret));
  }

  private async save(tx: Transaction, person: Person): Promise<Person> {
    const next = { ...person, roles: [...new Set(person.roles)], revision: person.revision + 1 };
    await tx.upsert(Person, next, ['id']);
    await this.events.publish(tx, personChanged, next.id, { ...next, personId: next.id });
    return next;
  }
}
