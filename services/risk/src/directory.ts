import { lookUpNames, outlineDrills } from '@invigil/contracts';
import { notFound, Ports } from '@invigil/platform';
import { Injectable } from '@nestjs/common';

/** The names and titles behind the ids that risk keeps. */
@Injectable()
export class Directory {
  constructor(private readonly ports: Ports) {}

  /** An id that identity does not know has an empty name and no kind. */
  async names(ids: string[]) {
    const found = new Map((await this.ports.ask(lookUpNames, { ids })).map((it) => [it.id, it]));
    return (id: string) => {
      const { kind, name = '', email = '' } = found.get(id) ?? {};
      return { kind, name, email };
    };
  }

  async named<Row extends { personId: string }>(rows: Row[]) {
    const nameOf = await this.names(rows.map(({ personId }) => personId));
    return rows.map((row) => {
      const { name, email } = nameOf(row.personId);
      return { ...row, name, email };
    });
  }

  async mustExist(kind: 'person' | 'group', ids: string[]): Promise<void> {
    const nameOf = await this.names(ids);
    const missing = ids.find((id) => nameOf(id).kind !== kind);
    if (missing) throw notFound(`${kind} as ${missing}`);
  }

  async existing(kind: 'person' | 'group', id: string): Promise<string> {
    await this.mustExist(kind, [id.toLowerCase()]);
    return id.toLowerCase();
  }

  /** These drills, or all, by id. */
  async drills(ids?: string[]) {
    return new Map((await this.ports.ask(outlineDrills, { ids })).map((it) => [it.id, it]));
  }
}
