import { textOf } from './file-text';

const saved = 'title: Café\r\ntype: quiz\r';

it.each([
  ['UTF-8', Buffer.from(saved)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${saved}`)],
  ['UTF-16 with a mark', Buffer.from(`\uFEFF${saved}`, 'utf16le')],
  ['UTF-16 without one', Buffer.from(saved, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${saved}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(saved, 'latin1')],
])('reads the same lines from %s', (_, bytes) => {
  expect(textOf(bytes)).toBe('title: Café\ntype: quiz\n');
});
