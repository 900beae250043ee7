import { Settings } from '@invigil/platform';
import { Mailer, transportOptions } from './mailer';

const settings = (INVIGIL_SMTP_URL) =>
  new Settings({ INVIGIL_SECRET: 's'.repeat(32), INVIGIL_SMTP_URL });

it.each([
  ['smtp://ana:secret@mail.example:587', true],
  ['smtp://ana:secret@127.0.0.1:587', false],
  ['smtp://mail.example', false],
])('insists on TLS for %s: %s', (url, insists) => {
  expect(transportOptions(url).requireTLS).toBe(insists);
});

it('names the setting that is wrong or missing', () => {
  expect(() => settings('mail.example:25')).toThrow('INVIGIL_SMTP_URL');
  expect(() => new Mailer(settings('smtp://127.0.0.1'))).toThrow('INVIGIL_MAIL_FROM');
});
