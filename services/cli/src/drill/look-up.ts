import { type Invigil, routes } from '@invigil/client';
import { z } from 'zod';
import { CommandError } from '../command-error';

const isId = (text: string) => z.uuid().safeParse(text).success;
const plain = (text: string) => text.normalize('NFKC').trim().toLowerCase();

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export async function drillId(invigil: Invigil, title: string): Promise<string> {
  if (isId(title)) return title;
  const all = await collect(
    invigil.each((cursor) => invigil.call(routes.listContent, { query: { cursor, limit: 500 } })),
  );
  const found = all.filter((one) => one.kind !== 'scenario' && plain(one.title) === plain(title));
  return onlyId(found, `exercise or campaign with the title "${title}"`);
}

export async function groupId(invigil: Invigil, name: string): Promise<string> {
  if (isId(name)) return name;
  const all = await collect(
    invigil.each((cursor) => invigil.call(routes.listGroups, { query: { cursor, limit: 500 } })),
  );
  const found = all.filter((one) => plain(one.name) === plain(name));
  return onlyId(found, `group named "${name}"`);
}

export async function personId(invigil: Invigil, email: string): Promise<string> {
  if (isId(email)) return email;
  const { items } = await invigil.call(routes.listUsers, { query: { email } });
  return onlyId(items, `person with the address "${email}"`);
}

function onlyId(found: { id: string }[], what: string): string {
  const [first, second] = found;
  if (!first) throw new CommandError(`There is no ${what}.`);
  if (!second) return first.id;
  const ids = found.map(({ id }) => id).join(', ');
  throw new CommandError(`There is more than one ${what}. Give one of these ids: ${ids}.`);
}
