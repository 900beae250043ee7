import { randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import { browserPages, expectPresentable } from '@invigil/test/browser';
import { startProvider } from '@invigil/test/provider';
import { providerPort, stack } from '@invigil/test/shared-stack';

const open = browserPages();

let provider;
beforeAll(async () => {
  // It warns that its defaults are for development only.
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  provider = await startProvider(providerPort, `${stack.url}/sso`);
});
afterAll(() => provider.close());

async function signOn(page, claims) {
  const subject = randomUUID();
  provider.accounts.set(subject, { email: `${subject}@corp.example`, ...claims });
  await page.getByRole('button', { name: 'Corp ID' }).click();
  await page.locator('[name=login]').fill(subject);
  await page.locator('[name=password]').fill('any');
  await page.getByRole('button', { name: 'Sign-in' }).click();
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
}

it('signs on at the provider, and returns to where the person was going', async () => {
  const page = await open('/admin/people?search=Dewi');
  await signOn(page, { name: 'Dewi Lestari', email_verified: true, groups: ['it'] });
  await page.getByRole('row', { name: 'Dewi Lestari' }).waitFor();
  expect(page.url()).toBe(`${stack.url}/admin/people?search=Dewi`);
});

it("says in the person's language why they are refused, and leads back", async () => {
  const page = await open('/account', { refusals: [403], locale: 'id-ID' });
  await signOn(page, { email_verified: false });
  expect(await page.getByRole('alert').textContent()).toContain('terverifikasi');
  await expectPresentable(page, 'sign-on-refused');
  await page.getByRole('link', { name: 'Kembali' }).click();
  await page.getByRole('heading', { name: 'Masuk', exact: true }).waitFor();
  expect(page.url()).toBe(`${stack.url}/account`);
});

it('finishes no sign-on that this tab did not begin', async () => {
  const page = await open('/sso?code=a&state=b');
  expect(await page.getByRole('alert').textContent()).toContain('another tab');
});
