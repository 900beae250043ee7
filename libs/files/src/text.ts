import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** The text of a file however an editor saved it, with no byte order mark and with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), encodingOf(bytes)).replace(/\r\n?/g, '\n');
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows in the empty half of its first, ASCII, character.
  if (first !== 0 && second === 0) return 'utf-16le';
  if (first === 0 && second !== 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
