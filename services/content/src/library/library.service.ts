import {
  type ContentKind,
  contentKind,
  type DrillOutline,
  type Language,
  measureContent,
  outlineDrills,
  type PageQuery,
  type Principal,
  readContent,
} from '@invigil/contracts';
import { Answers, Database, newestFirst, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { Any, Not } from 'typeorm';
import { Content } from './content.entity';
import { describe, headerOf } from './header';
import { mayKnowOf, maySeeKey } from './keys';
import { Version } from './version.entity';

/** With no version, the latest. */
interface Wanted {
  id: string;
  version?: number;
}

@Injectable()
export class LibraryService {
  constructor(private readonly database: Database) {}

  async list(
    caller: Principal,
    query: PageQuery & { kind?: ContentKind; language: Language; withRetired: boolean },
  ) {
    const kinds = (query.kind ? [query.kind] : contentKind.options).filter((kind) =>
      mayKnowOf(caller, kind),
    );
    const { items, next } = await newestFirst(
      this.database.manager
        .createQueryBuilder(Content, 'content')
        .where({ kind: Any(kinds), ...(!query.withRetired && { retired: false }) }),
      query,
    );
    return { items: items.map((content) => listingOf(content, query.language)), next };
  }

  async get(caller: Principal, id: string, query: { version?: number; language: Language }) {
    const [found] = await this.read([{ id, version: query.version }]);
    if (!found || !mayKnowOf(caller, found.document.kind)) throw notFound('content');
    const { document, source, ...version } = found;
    // Only the stored header has the languages of a drill that release 0.1.0 imported.
    const latest = await this.database.manager.findOneBy(Content, { id, version: found.version });
    return {
      ...version,
      ...describe(latest?.header ?? headerOf(document), query.language),
      ...(maySeeKey(caller, document.kind) && { document, source }),
    };
  }

  @Answers(measureContent)
  measure(wanted: Wanted[]) {
    return this.versions(wanted)
      .select('v.content_id', 'id')
      .addSelect('v.version', 'version')
      .addSelect('octet_length(v.source)', 'bytes')
      .getRawMany<{ id: string; version: number; bytes: number }>();
  }

  @Answers(readContent)
  async read(wanted: Wanted[]) {
    const found = await this.versions(wanted).getMany();
    const retired = await this.database.manager.find(Content, {
      select: { id: true },
      where: { id: Any(found.map(({ contentId }) => contentId)), retired: true },
    });
    return found.map(({ contentId: id, ...version }) => ({
      id,
      ...version,
      retired: retired.some((content) => content.id === id),
    }));
  }

  @Answers(outlineDrills)
  async outline({ ids }: { ids?: string[] }): Promise<DrillOutline[]> {
    const drills = await this.database.manager.find(Content, {
      where: { kind: Not('scenario'), ...(ids && { id: Any(ids) }) },
      order: { id: 'ASC' },
    });
    return drills.flatMap(({ id, version, retired, header }) =>
      header.kind === 'scenario' ? [] : [{ id, version, retired, ...header }],
    );
  }

  private versions(wanted: Wanted[]) {
    return this.database.manager.createQueryBuilder(Version, 'v').where(
      `(v.content_id, v.version) IN (
         SELECT id, coalesce(wanted.version, content.version)
         FROM unnest(CAST(:ids AS uuid[]), CAST(:versions AS int[])) AS wanted (id, version)
         JOIN content USING (id))`,
      { ids: wanted.map(({ id }) => id), versions: wanted.map(({ version }) => version ?? null) },
    );
  }
}

export function listingOf(
  { id, version, importedAt, retired, header }: Content,
  language: Language,
) {
  return { id, version, importedAt, retired, ...describe(header, language) };
}
