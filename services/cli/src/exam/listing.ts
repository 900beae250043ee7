import type { Invigil } from '@invigil/client';
import type { Command } from 'commander';
import { connect } from '../connect';
import { show, table } from '../terminal';

/** Adds `list`, which prints every page of a list as one table. */
export function addListCommand<Item>(
  parent: Command,
  list: {
    of: string;
    page: (invigil: Invigil, cursor?: string) => Promise<{ items: Item[]; next: string | null }>;
    headings: string[];
    row: (item: Item) => (string | number)[];
  },
): void {
  parent
    .command('list')
    .description(`list the ${list.of}`)
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) => {
      const invigil = connect();
      const items: Item[] = [];
      for await (const item of invigil.each((cursor) => list.page(invigil, cursor)))
        items.push(item);
      show({ items }, options, () =>
        items.length > 0
          ? table([list.headings, ...items.map(list.row)])
          : `There are no ${list.of}.`,
      );
    });
}
