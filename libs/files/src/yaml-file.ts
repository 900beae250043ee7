import { type FileProblem, IN_PLAIN_WORDS } from '@invigil/contracts';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter } from 'yaml';
import type { z } from 'zod';
import { type Loaded, loaded, refused, refusedAt } from './loaded';
import { describeIssue, mend, type Path, pathsOf } from './shape';
import { type NewItem, withItems } from './yaml-extend';
import { Gaps } from './yaml-gaps';
import { unfenced, withPlainSpaces } from './yaml-pasted';
import { Survey } from './yaml-survey';
import { documentsOf, YamlFault } from './yaml-syntax';

export type { Path };

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_FAULTS_DESCRIBED = 1000;
const NOT_TEXT =
  'This is not a text file, or it is UTF-16 with no byte order mark: name utf-16le or utf-16be as its encoding.';

/** One YAML 1.2 document that remembers the line each value came from. */
export class YamlFile {
  private constructor(
    private readonly document: Document,
    private readonly survey: Survey,
    private readonly lines: LineCounter,
    readonly value: unknown,
    private readonly gaps?: Gaps,
  ) {}

  /** In no encoding has a file fewer bytes than its text has characters. */
  static read(source: string, savedBytes = source.length): Loaded<YamlFile> {
    if (savedBytes > MAX_FILE_BYTES) {
      return refusedAt(1, 'file_too_large', 'The file is larger than 8 MiB.');
    }
    // Old editors end a file with Ctrl-Z.
    // eslint-disable-next-line no-control-regex
    const text = source.replace(/\x1a$/, '');
    if (text.includes('\0')) return refusedAt(1, 'not_text', NOT_TEXT);

    const yaml = unfenced(text);
    const file = YamlFile.readText(yaml);
    if (!yaml.includes('\u00a0') || (file.ok && !file.value.isMisreadAsPasted())) return file;
    return YamlFile.readText(withPlainSpaces(yaml));
  }

  /** The file's text, with its comments, and with more items in the list at `path`. */
  withItems(path: Path, items: readonly NewItem[]): string {
    return withItems(this.document, path, items);
  }

  private static readText(text: string): Loaded<YamlFile> {
    const lines = new LineCounter();
    try {
      const document = onlyDocument(text.endsWith('\n') ? text : `${text}\n`, lines);
      const survey = new Survey(document.contents);
      return loaded(new YamlFile(document, survey, lines, document.toJS({ maxAliasCount: -1 })));
    } catch (error) {
      if (!(error instanceof YamlFault)) {
        return refusedAt(1, 'invalid_yaml', error instanceof Error ? error.message : String(error));
      }
      const fence = error.code === 'invalid_yaml' ? text.search(/^```/m) : -1;
      if (fence < 0) return refusedAt(lines.linePos(error.offset).line, error.code, error.message);
      const message = 'This is a Markdown code fence. Keep only the YAML inside it.';
      return refusedAt(lines.linePos(fence).line, 'invalid_yaml', message);
    }
  }

  /**
   * Checks the document against a schema, reading each scalar as the type that the schema wants:
   * a bare `007` or `false` is text as written, a quoted `"5"` is a number, `yes` is true, and a
   * key with no value is absent. That does not reach inside a union without a discriminator.
   */
  parse<T>(schema: z.ZodType<T>): Loaded<T> {
    const { value, result } = this.mended(schema);
    return result.success ? loaded(result.data) : refused(this.faultsOf(value, result.error));
  }

  /**
   * Parses the document and has it interpreted. If its shape is at fault, the rest is interpreted all
   * the same, so that the author hears of every error at once.
   */
  interpret<T, U>(schema: z.ZodType<T>, read: (value: T, file: YamlFile) => Loaded<U>): Loaded<U> {
    const { value, result } = this.mended(schema);
    if (result.success) return read(result.data, this);

    const faults = this.faultsOf(value, result.error);
    const gaps = new Gaps(result.error.issues.flatMap(pathsOf));
    const rest = new YamlFile(this.document, this.survey, this.lines, gaps.cutFrom(value), gaps);
    const sound = rest.parse(schema);
    const more = sound.ok ? read(sound.value, rest).problems : [];
    return refused([...faults, ...more.filter(({ severity }) => severity === 'error')]);
  }

  /** False for the rest of a faulty file, in which one part may rightly refer to a missing one. */
  get isWhole(): boolean {
    return this.gaps === undefined;
  }

  /** Where the value at `path` stands in the file as it was written. */
  asWritten(path: Path): Path {
    return this.gaps?.around(path) ?? path;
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

  private faultsOf(value: unknown, { issues }: z.ZodError): FileProblem[] {
    return issues.slice(0, MAX_FAULTS_DESCRIBED).map((issue) => {
      const { code, path, message } = describeIssue(value, issue);
      return this.error(code, path, message);
    });
  }

  private mended<T>(schema: z.ZodType<T>) {
    // Through JSON, so that aliases of one anchor are mended apart.
    const value: unknown = JSON.parse(JSON.stringify(this.value));
    for (;;) {
      const result = schema.safeParse(value, IN_PLAIN_WORDS);
      const issues = result.error?.issues ?? [];
      const changes = issues.filter((issue) => mend(value, issue, this.textAt(issue.path)));
      if (changes.length === 0) return { value, result };
    }
  }

  /** With no-break spaces it can still be valid YAML: one long text, or keys that start with them. */
  private isMisreadAsPasted(): boolean {
    if (typeof this.value === 'string') return true;
    return [...this.survey.pairs.values()].some((pairs) =>
      [...pairs].some(
        ([name, { key }]) => name.startsWith('\u00a0') && isScalar(key) && key.type === 'PLAIN',
      ),
    );
  }

  private find(path: Path): { node?: unknown; offset: number } {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const step of this.asWritten(path)) {
      const pair = isMap(node) ? this.survey.pairs.get(node)?.get(String(step)) : undefined;
      const child = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const start = pair?.key ?? child;
      if (!isNode(start)) return { offset };
      offset = start.range?.[0] ?? offset;
      node = isAlias(child) ? this.survey.targets.get(child) : child;
    }
    return { node, offset };
  }
}

function onlyDocument(text: string, lines: LineCounter): Document.Parsed {
  let first: Document.Parsed | undefined;
  for (const document of documentsOf(text, lines)) {
    const { contents, range } = document;
    if (contents === null || (isScalar(contents) && contents.value === null)) continue;
    if (first) {
      const message = 'A second document starts here. Give each its own file.';
      throw new YamlFault('several_documents', range[0], message);
    }
    first = document;
  }
  if (!first) throw new YamlFault('empty_file', 0, 'The file is empty.');
  return first;
}
