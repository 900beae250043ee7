import { revealHidden } from './hidden-characters';

const hiddenIn = (text) =>
  revealHidden(text).flatMap((piece) => (piece.isHidden ? piece.text : []));

it.each([
  ['a right-to-left override', '\u202E', 'U+202E'],
  ['an isolate', '\u2066', 'U+2066'],
  ['a zero-width space', '\u200B', 'U+200B'],
  ['a no-break space', '\u00A0', 'U+00A0'],
  ['a carriage return', '\r', 'U+000D'],
  ['an escape', '\u001B', 'U+001B'],
  ['a line separator', '\u2028', 'U+2028'],
  ['a Hangul filler', '\u3164', 'U+3164'],
  ['a variation selector', '\uFE0F', 'U+FE0F'],
  ['a tag character', '\u{E0041}', 'U+E0041'],
  ['half of a surrogate pair', '\uD800', 'U+D800'],
])('shows %s as its code point', (_, character, shown) => {
  expect(hiddenIn(`a${character}b`)).toEqual([shown]);
});

it('leaves ordinary text of any script whole', () => {
  const text = 'Zoë 李 سارة 😀\n\t<b>U+202E</b>';
  expect(revealHidden(text)).toEqual([{ text, isHidden: false }]);
});
