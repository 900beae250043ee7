const MAX_CHARACTERS = 200;

/** A name as one line that no mail program or chat will take for a link, a mention or markup. */
export function inert(name: string): string {
  const line = name
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const characters = Array.from(line);
  const cut =
    characters.length > MAX_CHARACTERS ? `${characters.slice(0, MAX_CHARACTERS).join('')}…` : line;
  return cut
    .replace(/[.。](?=[\p{L}\p{N}][\p{L}\p{N}\p{M}-]|\d\.\d)/gu, '[.]')
    .replace(/(?<=\p{L}):(?=\S)/gu, '[:]')
    .replace(/\\(?=\\)/g, '[\\]')
    .replaceAll('@', '(at)')
    .replaceAll('<', '‹')
    .replaceAll('>', '›');
}
