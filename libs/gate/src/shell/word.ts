import type { Word as WordNode, WordPart } from 'unbash';

/** One argument, with its quotes removed. */
export interface Word {
  text: string;
  /** A glob becomes the names of files. A dynamic word is known only once the shell runs. */
  kind: 'literal' | 'glob' | 'dynamic';
}

export const literal = (text: string): Word => ({ text, kind: 'literal' });
export const isFlag = ({ text }: Word) => text.length > 1 && text.startsWith('-');
export const textsOf = (words: readonly Word[]) => words.map(({ text }) => text);

/** The program that a command names, without its folder. Many file systems ignore case. */
export function programOf(words: readonly Word[]): string {
  const text = words[0]?.text.slice(-255) ?? '';
  return text
    .slice(text.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/\.exe$/, '');
}

const MAX_EXPANSIONS = 64;
const MAX_BRACED_LENGTH = 1000;

/** The arguments that a word becomes: several where it has braces. */
export function expand(node: WordNode): Word[] {
  if (!node.parts) return [literal(node.value)];
  const choices = node.parts.map(expandPart);
  const count = choices.reduce((product, { length }) => product * length, 1);
  if (count > MAX_EXPANSIONS || (count > 1 && node.text.length > MAX_BRACED_LENGTH))
    return [dynamic(node.value)];
  if (count === 1) return [join(choices.flat())];
  const words = choices.reduce(
    (starts, endings) => starts.flatMap((start) => endings.map((ending) => join([start, ending]))),
    [literal('')],
  );
  // The shell drops an alternative that is empty, which moves every later word.
  return words.map((word) => (word.text === '' ? dynamic('') : word));
}

function expandPart(part: WordPart): Word[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return [literal(part.value)];
    case 'AnsiCQuoted':
      // The parser drops a continued line that the shell keeps, and keeps what follows a NUL.
      if (part.text.includes('\\\n')) return [dynamic(part.value)];
      return [literal(part.value.split('\0', 1).join(''))];
    case 'Glob':
      return [{ text: part.text, kind: /[$`'"\\]/.test(part.text) ? 'dynamic' : 'glob' }];
    case 'DoubleQuoted':
      return [join(part.parts.flatMap((inner) => hereText(inner) ?? expandPart(inner)))];
    case 'SimpleExpansion':
      // An exit status is a small number, and which one changes nothing here.
      return [part.text === '$?' ? literal('0') : dynamic(part.text)];
    case 'BraceExpansion':
      return alternatives(part.text);
    default:
      return [dynamic(part.text)];
  }
}

function alternatives(braces: string): Word[] {
  const inner = braces.slice(1, -1);
  if (!inner.includes(',') || /[{}$`'"\\(]/.test(inner)) return [dynamic(braces)];
  return inner
    .split(',', MAX_EXPANSIONS + 1)
    .map((text) => ({ text, kind: /[*?[]/.test(text) ? 'glob' : 'literal' }));
}

/** The text of `$(cat <<'EOF' ... EOF)`, which is how agents quote a commit message. */
function hereText(part: WordPart): Word | undefined {
  if (part.type !== 'CommandExpansion' || part.script?.commands.length !== 1) return undefined;
  const command = part.script.commands[0]?.command;
  if (command?.type !== 'Command' || command.name?.text !== 'cat') return undefined;
  const [here, ...rest] = [...command.prefix, ...command.suffix];
  if (here?.type !== 'HereDoc' || here.operator !== '<<' || rest.length > 0) return undefined;
  const { text } = here.body;
  return here.delimiter?.quoted || !/[$`\\]/.test(text) ? literal(text.trimEnd()) : undefined;
}

const dynamic = (text: string): Word => ({ text, kind: 'dynamic' });

export function join(words: readonly Word[], separator = ''): Word {
  const has = (wanted: Word['kind']) => words.some(({ kind }) => kind === wanted);
  const kind = has('dynamic') ? 'dynamic' : has('glob') ? 'glob' : 'literal';
  return { text: textsOf(words).join(separator), kind };
}

/** The globs in a pattern that a program expands itself, such as `*.{ts,tsx}`. `!x` names none. */
export function globsIn(pattern: string): Word[] {
  if (pattern.startsWith('!')) return [];
  let texts = [''];
  for (const [at, piece] of pattern.split(/\{([^{}]*)\}/).entries()) {
    const endings = at % 2 === 0 ? [piece] : piece.split(',');
    if (/[{}]/.test(piece) || texts.length * endings.length > MAX_EXPANSIONS)
      return [dynamic(pattern)];
    texts = texts.flatMap((start) => endings.map((ending) => start + ending));
  }
  return texts.map((text) => ({ text, kind: 'glob' }));
}

/** A file may be named `--output=x`. */
export const mayBecomeFlag = ({ text, kind }: Word) =>
  kind === 'glob' && /^([*?[]|-[^=]*[*?[])/.test(text);
