import { Composer, type CST, type Document, Lexer, type LineCounter, Parser } from 'yaml';

export const MAX_DEPTH = 64;
const MAX_TOKENS = 2_500_000;

type Place = number | [number, number] | { offset: number };

/** Why a text is refused, and the offset of the cause. */
export class YamlFault extends Error {
  constructor(
    readonly code: string,
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export function nestedTooDeep(offset: number): YamlFault {
  const message = `Values are nested more than ${MAX_DEPTH} levels deep.`;
  return new YamlFault('nested_too_deep', offset, message);
}

/** Throws the first fault, as soon as it is known. */
export function* documentsOf(text: string, lines: LineCounter): Generator<Document.Parsed> {
  // The library's check for repeated keys takes the square of their number. `survey` has another.
  const composer = new Composer({ merge: true, logLevel: 'error', uniqueKeys: false });
  // It would go on to make an Error of each of millions of faults, and has no option against that.
  let first: YamlFault | undefined;
  Object.assign(composer, {
    onError(place: Place, _code: string, message: string, isWarning?: boolean) {
      if (!isWarning)
        throw (first ??= new YamlFault('invalid_yaml', startOf(place), `${message}.`));
    },
  });
  for (const document of composer.compose(tokensOf(text, lines))) {
    const [error] = document.errors;
    if (error) throw new YamlFault('invalid_yaml', error.pos[0], `${error.message}.`);
    yield document;
  }
}

function startOf(place: Place): number {
  if (typeof place === 'number') return place;
  return Array.isArray(place) ? place[0] : place.offset;
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document, and the scalar that is being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw nestedTooDeep(parser.offset - 1);
    if (++count > MAX_TOKENS) {
      const message = 'The file has more than 2,500,000 tokens, which is some 300,000 lines.';
      throw new YamlFault('file_too_large', parser.offset - 1, message);
    }
  }
  yield* parser.end();
}
