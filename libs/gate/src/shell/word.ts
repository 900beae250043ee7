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
  const text = words[0]?.text ?? '';
  return text
    .slice(text.lastIndexOf('/') + 1)
    .toLowerCase()
    .replace(/\.exe$/, '');
}

const MAX_EXPANSIONS = 64;

/** The arguments that a word becomes: several where it has braces. */
export function expand(node: WordNode): Word[] {
  if (!node.parts) return [literal(node.value)];
  let words = [literal('')];
  for (const part of node.parts) {
    const endings = expandPart(part);
    if (words.length * endings.length > MAX_EXPANSIONS) return [dynamic(node.value)];
    words = words.flatMap((word) => endings.map((ending) => join([word, ending])));
  }
  return words;
}

function expandPart(part: WordPart): Word[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return [literal(part.value)];
    case 'AnsiCQuoted':
      // The shell ends the text at a NUL.
      return [literal(part.value.split('\0', 1).join(''))];
    case 'Glob':
      return [{ text: part.text, kind: part.parts?.some(isExpansion) ? 'dynamic' : 'glob' }];
    case 'DoubleQuoted':
      return [join(part.parts.flatMap((inner) => hereText(inner) ?? expandPart(inner)))];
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
  return here?.type === 'HereDoc' && !here.body.parts && rest.length === 0
    ? literal(here.body.text.trimEnd())
    : undefined;
}

const dynamic = (text: string): Word => ({ text, kind: 'dynamic' });
const isExpansion = ({ type }: WordPart) => type !== 'Literal';

export function join(words: readonly Word[], separator = ''): Word {
  const has = (wanted: Word['kind']) => words.some(({ kind }) => kind === wanted);
  const kind = has('dynamic') ? 'dynamic' : has('glob') ? 'glob' : 'literal';
  return { text: textsOf(words).join(separator), kind };
}
