import { inert } from './inert';

it.each(['José O’Neill', 'Phishing 2.0: the basics', 'R&D (Köln)', 'J. R. Smith', '山田 太郎'])(
  'leaves %s as it is',
  (name) => {
    expect(inert(name)).toBe(name);
  },
);

it.each([
  ['<!channel> <@U1> @here', '‹!channel› ‹(at)U1› (at)here'],
  ['<https://evil.example|Approve>', '‹https[:]//evil[.]example|Approve›'],
  ['www.evil.example', 'www[.]evil[.]example'],
  ['evil．example', 'evil[.]example'],
  ['evil.\u200bexample', 'evil[.]example'],
  ['10.0.0.1', '10[.]0[.]0.1'],
  ['tel:5550100', 'tel[:]5550100'],
  ['\\\\host\\share', '[\\]\\host\\share'],
  ['a\r\nBcc: b\u2028c\0d\u202e', 'a Bcc: b c d'],
])('makes mere text of %j', (name, shown) => {
  expect(inert(name)).toBe(shown);
});

it('cuts a long name between characters', () => {
  expect(inert('😀'.repeat(100_000))).toBe(`${'😀'.repeat(200)}…`);
});
