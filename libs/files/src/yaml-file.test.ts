import { z } from 'zod';
import { YamlFile } from './yaml-file';

const read = (source) => YamlFile.read(source);
const parse = (text, schema) => read(text).value.parse(schema);

describe('reading YAML as people save it', () => {
  const text = 'title: Café – “menu”\nbody: |\n  one\n  two\n';
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['no last line end', Buffer.from(text.trimEnd())],
    ['UTF-16LE', utf16(`\ufeff${text}`)],
    ['UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
    [
      'Windows-1252',
      Buffer.from('title: Caf\xe9 \x96 \x93menu\x94\nbody: "one\\ntwo\\n"', 'latin1'),
    ],
    ['document markers', Buffer.from(`---\n${text}---\n`)],
  ])('gives the same value with %s', (_, bytes) => {
    expect(read(bytes).value.value).toEqual({ title: 'Café – “menu”', body: 'one\ntwo\n' });
  });

  const multiplying = Array.from(
    { length: 9 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`,
  );

  it.each([
    ['a: 1\nb: 2\na: 3\n', 'invalid_yaml', 3],
    ['a:\n\t- 1\n', 'invalid_yaml', 2],
    ['# nothing\n', 'empty_file', 1],
    ['a: 1\n---\nb: 2\n', 'several_documents', 2],
    ['PK\x03\x04\0\0', 'not_text', 1],
    [['a0: &a0 x', ...multiplying].join('\n'), 'invalid_yaml', 1],
    ['a: &a [*a]', 'nested_too_deep', 1],
    [`${'['.repeat(100)}${']'.repeat(100)}`, 'nested_too_deep', 1],
  ])('refuses a broken file with its cause and line (%#)', (source, code, line) => {
    expect(read(source)).toMatchObject({ ok: false, problems: [{ code, line }] });
  });
});

describe('checking a file against a schema', () => {
  it('reads scalars as the type that the schema wants', () => {
    const schema = z.object({
      terms: z.array(z.string()),
      impact: z.int(),
      correct: z.boolean(),
      note: z.string().default('none'),
    });
    expect(
      parse('terms: [007, False, 03:14, 1.50]\nimpact: "+5"\ncorrect: Yes\nnote:\n', schema).value,
    ).toEqual({ terms: ['007', 'False', '03:14', '1.50'], impact: 5, correct: true, note: 'none' });
  });

  it('names each fault with its line', () => {
    const schema = z.object({ items: z.array(z.strictObject({ id: z.string(), n: z.number() })) });
    const text = 'items:\n  - id: a\n    n: many\n  - n: 1\n  - id: c\n    n: 2\n    m: 3\n';
    expect(parse(text, schema).problems).toMatchObject([
      { code: 'invalid_field', line: 3, message: '"items[0].n" must be a number.' },
      { code: 'missing_field', line: 4, message: '"items[1].id" is missing.' },
      { code: 'unknown_field', line: 7, message: '"items[2]" has an unknown key: m.' },
    ]);
  });
});
