/** JSON with nothing lost. A string, number or literal is held as its JSON text. */
export type JsonTree = string | JsonTree[] | Map<string, JsonTree>;

export interface JsonFault {
  ok: false;
  code: 'invalid_json' | 'duplicate_key' | 'nested_too_deeply';
  message: string;
}

const MAX_DEPTH = 128;

/**
 * `JSON.parse` checks the grammar and gives `value`, but it rounds numbers and hides duplicate
 * keys, as lossless-json does when their values are equal. So the text is walked once more.
 */
export function readJson(text: string): { ok: true; value: unknown; tree: JsonTree } | JsonFault {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return fault('invalid_json', 'The text is not valid JSON.');
  }

  const top: JsonTree[] = [];
  const open: Exclude<JsonTree, string>[] = [];
  let key: string | undefined;
  for (const token of tokensOf(text)) {
    const parent = open.at(-1) ?? top;
    if (token === '}' || token === ']') {
      open.pop();
    } else if (parent instanceof Map && key === undefined) {
      key = String(JSON.parse(token));
      if (parent.has(key)) {
        return fault('duplicate_key', `The key ${JSON.stringify(key.slice(0, 80))} appears twice.`);
      }
    } else {
      const node = nodeOf(token);
      if (Array.isArray(parent)) parent.push(node);
      else if (key !== undefined) parent.set(key, node);
      key = undefined;
      if (typeof node !== 'string' && open.push(node) > MAX_DEPTH) {
        return fault('nested_too_deeply', `The JSON is nested more than ${MAX_DEPTH} levels deep.`);
      }
    }
  }
  return { ok: true, value, tree: top[0] ?? 'null' };
}

export function compactJson(tree: JsonTree, { sortKeys = false } = {}): string {
  const write = (node: JsonTree): string => {
    if (typeof node === 'string') return node;
    if (Array.isArray(node)) return `[${node.map(write).join(',')}]`;
    const members = sortKeys ? [...node].sort(([a], [b]) => (a < b ? -1 : 1)) : [...node];
    return `{${members.map(([key, value]) => `${JSON.stringify(key)}:${write(value)}`).join(',')}}`;
  };
  return write(tree);
}

function nodeOf(token: string): JsonTree {
  if (token === '{') return new Map();
  if (token === '[') return [];
  // Needless escapes are undone, so that "\u0072m" cannot hide "rm" from a reader.
  return token.startsWith('"') ? JSON.stringify(JSON.parse(token)) : token;
}

/** The brackets and scalars of valid JSON, in which commas and colons add nothing. */
function* tokensOf(text: string): Generator<string> {
  const next = /["{}[\]]|[\w.+-]+/g;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    if (match[0] === '"') {
      let at = next.lastIndex;
      while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      next.lastIndex = at + 1;
    }
    yield text.slice(match.index, next.lastIndex);
  }
}

function fault(code: JsonFault['code'], message: string): JsonFault {
  return { ok: false, code, message };
}
