import type { FileProblem } from '@invigil/contracts';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import { LineCounter, parseAllDocuments } from 'yaml';
import type { z } from 'zod';
import { type Loaded, loaded, refused } from './loaded';
import { describeIssue, mend, type Path } from './shape';
import { decodeText } from './text';

export type { Path };

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_DEPTH = 64;
const MAX_ALIASES = 1000;

/** One YAML 1.2 document that remembers the line each value came from. */
export class YamlFile {
  private constructor(
    private readonly document: Document,
    private readonly lines: LineCounter,
    readonly value: unknown,
  ) {}

  static read(source: Uint8Array | string): Loaded<YamlFile> {
    if (source.length > MAX_FILE_BYTES) {
      return refuse('file_too_large', 1, 'The file is larger than 8 MiB.');
    }
    // Old editors end a file with Ctrl-Z.
    // eslint-disable-next-line no-control-regex
    const text = (typeof source === 'string' ? source : decodeText(source)).replace(/\x1a$/, '');
    if (text.includes('\0')) return refuse('not_text', 1, 'This is not a text file.');

    const lines = new LineCounter();
    const lineAt = (offset: number) => lines.linePos(offset).line;
    const documents = parseAllDocuments(text.endsWith('\n') ? text : `${text}\n`, {
      lineCounter: lines,
      prettyErrors: false,
      merge: true,
      logLevel: 'error',
    });
    const [fault] = documents.flatMap(({ errors }) => errors);
    if (fault) return refuse('invalid_yaml', lineAt(fault.pos[0]), `${fault.message}.`);

    const [document, second] = documents.filter(
      ({ contents }) => contents !== null && !(isScalar(contents) && contents.value === null),
    );
    if (!document) return refuse('empty_file', 1, 'The file is empty.');
    if (second) {
      const message = 'A second document starts here. Give each its own file.';
      return refuse('several_documents', lineAt(second.range[0]), message);
    }

    let value: unknown;
    try {
      value = document.toJS({ maxAliasCount: MAX_ALIASES });
    } catch (error) {
      return refuse('invalid_yaml', 1, error instanceof Error ? error.message : String(error));
    }
    return nestsDeeperThan(MAX_DEPTH, value)
      ? refuse('nested_too_deep', 1, `Values are nested more than ${MAX_DEPTH} levels deep.`)
      : loaded(new YamlFile(document, lines, value));
  }

  /**
   * Checks the document against a schema, reading each scalar as the type that the schema wants:
   * a bare `007` or `false` is text as written, a quoted `"5"` is a number, `yes` is true, and a
   * key with no value is absent. That does not reach inside a union without a discriminator.
   */
  parse<T>(schema: z.ZodType<T>): Loaded<T> {
    // Through JSON, so that aliases of one anchor are mended apart.
    const value: unknown = JSON.parse(JSON.stringify(this.value));
    for (;;) {
      const result = schema.safeParse(value);
      if (result.success) return loaded(result.data);
      const { issues } = result.error;
      if (issues.filter((issue) => mend(value, issue, this.textAt(issue.path))).length > 0)
        continue;
      return refused(
        issues.map((issue) => {
          const { code, path, message } = describeIssue(value, issue);
          return this.error(code, path, message);
        }),
      );
    }
  }

  error(code: string, path: Path, message: string): FileProblem {
    return { severity: 'error', code, line: this.lineOf(path), message };
  }

  warning(code: string, path: Path, message: string): FileProblem {
    return { severity: 'warning', code, line: this.lineOf(path), message };
  }

  /** The line of the value at `path`, or of the nearest thing around it that exists. */
  lineOf(path: Path): number {
    return this.lines.linePos(this.find(path).offset).line;
  }

  /** The scalar at `path` as its author wrote it, before YAML made it a number or a flag. */
  textAt(path: Path): string | undefined {
    const { node } = this.find(path);
    return isScalar(node) ? node.source : undefined;
  }

  private find(path: Path): { node?: unknown; offset: number } {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
        : undefined;
      const child = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const start = pair?.key ?? child;
      if (!isNode(start)) return { offset };
      offset = start.range?.[0] ?? offset;
      node = isAlias(child) ? child.resolve(this.document) : child;
    }
    return { node, offset };
  }
}

function refuse(code: string, line: number, message: string): Loaded<never> {
  return refused([{ severity: 'error', code, line, message }]);
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner));
}
