/** A file's text as the server reads it, so that a problem's line number finds the same line here. */
export function textOf(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  try {
    return lineEnds(new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes));
  } catch {
    return lineEnds(new TextDecoder('windows-1252').decode(bytes));
  }
}

function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : undefined;
}

function lineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}
