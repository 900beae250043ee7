/** Controls, direction marks, zero-width and tag characters, and every blank but space, tab and line feed. */
const HIDDEN =
  /((?![ \t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

/** The text in pieces, with each character that would not show, or would reorder others, as its code point. */
export function revealHidden(text: string): { text: string; isHidden: boolean }[] {
  return text
    .split(HIDDEN)
    .map((piece, index) => {
      const isHidden = index % 2 === 1;
      return { text: isHidden ? codePointOf(piece) : piece, isHidden };
    })
    .filter((piece) => piece.text !== '');
}

function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
