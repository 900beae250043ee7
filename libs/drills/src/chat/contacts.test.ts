import { withoutContacts } from './contacts';

describe('a persona’s line', () => {
  it.each([
    'https://pay-now.com/login',
    'www.pay-now.co.id',
    'bit.ly/abc',
    'ann@gmail.com',
    'pay-now[.]com',
    'ｐａｙ．ｃｏｍ',
    'pay.\u200Bcom',
    'пример.рф',
    'invoice.zip',
    'corp.example.pay-now.com',
    'notexample.com',
    'https://corp.example@pay-now.com',
    'https://corp.example/?to=pay-now.com',
    'pay-now.com/@corp.example',
    '[corp.example](https://pay-now.com)',
    'http://intranet/reset',
    'http://192.0.2.1/a',
    '192.0.2.1',
    'tel:112',
    '@real_handle',
    '+62 812-3456-7890',
    '+62 812 3456 7000',
    '(415) 867-5309',
    '081234567890',
  ])('loses %s', (contact) => {
    expect(withoutContacts(`Use ${contact} now`, 'en')).toBe('Use [removed] now');
  });

  it.each([
    'Open https://portal.corp.example/reset.html, please…',
    'Open https://corp.example.',
    'Write to ann.lee@example.com or it@corp.test.',
    'It is $48,500.00, or Rp 15.000.000, or Rp 1.250.750.',
    'Invoice 20417 is due 2026-03-14, 09.00-10.30.',
    'See invoice.pdf, e.g. page 2, by 5 p.m.',
    'Call +1 202-555-0143.',
  ])('keeps %s', (line) => {
    expect(withoutContacts(line, 'en')).toBe(line);
  });

  it('loses a word too long to be one', () => {
    expect(withoutContacts('a.'.repeat(100_000), 'id')).toBe('[dihapus]');
  });
});
