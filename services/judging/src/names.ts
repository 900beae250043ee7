import { lookUpNames } from '@invigil/contracts';
import { Ports } from '@invigil/platform';
import { Injectable } from '@nestjs/common';

/** Judging stores ids alone, and asks identity for names when it shows them. */
@Injectable()
export class Names {
  constructor(private readonly ports: Ports) {}

  async of(ids: string[]): Promise<(id: string) => string | null> {
    const found = await this.ports.ask(lookUpNames, { ids: [...new Set(ids)] });
    const names = new Map(found.map(({ id, name }) => [id, name]));
    return (id) => names.get(id) ?? null;
  }
}
