import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { ADMIN, Api } from './api';
import { findChromium } from './chromium.mjs';
import { root } from './repository';
import { providerPort, stack } from './shared-stack';

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** `region` looks at every element, and its findings are only moderate. */
const AXE_OPTIONS = {
  resultTypes: ['violations'],
  preload: false,
  rules: { region: { enabled: false } },
};

/** Zod's own messages, and a ruling's line for logs. Neither explains anything to a person. */
const RAW_WORDING =
  /Too (small|big):|Invalid (input|option|string|key)|Unrecognized key|expected \w+(, received| to )|\b(allow|ask|deny) [a-z_]+(=\w+)?: /;

interface Visit {
  /** Signed in as this person. Signing out in the page ends their token. */
  as?: Api;
  /** The statuses of API replies that the test provokes, which Chromium logs as errors. */
  refusals?: number[];
  viewport?: typeof DESKTOP;
  locale?: string;
  /** The address of a server other than the shared one. */
  url?: string;
  timezoneId?: string;
}

/**
 * Chromium for the enclosing tests; gives the function that opens a page of the console. A test fails
 * on a console error, a breach of the content security policy or a request to another host.
 */
export function browserPages() {
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    const found = faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(found).toEqual([]);
  });

  return async (
    path: string,
    {
      as,
      refusals = [],
      viewport = DESKTOP,
      locale = 'en-GB',
      timezoneId,
      url = stack.url,
    }: Visit = {},
  ) => {
    const context = await browser.newContext({
      baseURL: url,
      viewport,
      locale,
      timezoneId,
      reducedMotion: 'reduce',
    });
    context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 30_000));
    if (as)
      await context.addCookies([
        { name: await cookieName(url), value: as.token ?? '', url, httpOnly: true },
      ]);

    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
      if (message.type() !== 'error' || refusals.includes(Number(status))) return;
      faults.push(`${message.text()} (${message.location().url})`);
    });
    context.on('request', (request) => {
      const known = [url, `http://127.0.0.1:${providerPort}`];
      if (!known.includes(new URL(request.url()).origin)) faults.push(`Asked for ${request.url()}`);
    });
    // A violation that a script catches, such as a try at eval, is not logged by itself.
    await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      console.error('CSP: ' + event.violatedDirective + ' ' + event.sourceFile))`);

    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true });
}

/** The text of the file that this button saves. */
export async function download(page: Page, name: string) {
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await saved.path(), 'utf8');
}

/**
 * Fails on a serious axe finding, light or dark, on a page wider than a phone, and on raw wording. With
 * SCREENSHOTS set to a folder, it saves the page there at both widths in both schemes.
 */
export async function expectPresentable(page: Page, name: string) {
  const viewport = page.viewportSize() ?? DESKTOP;
  await page.locator('body:has(h1):not(:has([aria-busy=true]))').waitFor();
  if (!(await page.evaluate(`'axe' in window`))) {
    await page.evaluate(readFileSync(join(root, 'node_modules/axe-core/axe.min.js'), 'utf8'));
  }

  const views = [
    { size: 'desktop', scheme: 'light' },
    { size: 'phone', scheme: 'dark' },
    ...(process.env.SCREENSHOTS
      ? [
          { size: 'phone', scheme: 'light' },
          { size: 'desktop', scheme: 'dark' },
        ]
      : []),
  ];
  const findings: string[] = [];
  for (const { size, scheme } of views) {
    const view = `${name}-${size}-${scheme}`;
    await show(page, size === 'phone' ? PHONE : DESKTOP, scheme);
    if (process.env.SCREENSHOTS)
      await photograph(page, join(process.env.SCREENSHOTS, `${view}.png`));
    findings.push(
      ...(await findingsOn(page, `${size} ${scheme}`)).map((finding) => `${view}: ${finding}`),
    );
  }
  await show(page, viewport, 'light');
  expect(findings).toEqual([]);
  expect(await page.locator('body').innerText()).not.toMatch(RAW_WORDING);
}

/** The window grows to hold the page, so that what is fixed to its edges stays there. */
async function photograph(page: Page, path: string) {
  const viewport = page.viewportSize() ?? DESKTOP;
  const height: number = await page.evaluate('document.documentElement.scrollHeight');
  await page.setViewportSize({ ...viewport, height: Math.min(height, 3000) });
  await page.screenshot({ path });
  await page.setViewportSize(viewport);
}

async function show(page: Page, viewport: typeof DESKTOP, colorScheme) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.evaluate(`(async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await document.fonts.ready;
  })()`);
}

/** The header and the menu, which are the same around many pages. */
const FRAME = '.mantine-AppShell-header, .mantine-AppShell-navbar';
const framesChecked = new Set<string>();

async function findingsOn(page: Page, look: string): Promise<string[]> {
  const frame = await page.evaluate(`[...document.querySelectorAll('${FRAME}')]
    .map((part) => [part.inert, part.textContent])
    .concat(document.querySelector('[role=dialog]') !== null).join()`);
  const scope = { exclude: framesChecked.has(`${look} ${frame}`) ? [FRAME] : [] };
  framesChecked.add(`${look} ${frame}`);
  return page.evaluate(`axe.run(${JSON.stringify(scope)}, ${JSON.stringify(AXE_OPTIONS)}).then(({ violations }) => [
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((it) => id + ' ' + it.html.slice(0, 200) + ' ' + it.failureSummary)),
    ...(document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways.'] : []),
  ])`);
}

const cookieNames = new Map<string, string>();

async function cookieName(url: string): Promise<string> {
  if (!cookieNames.has(url)) {
    const { headers } = await new Api(url).send('POST', '/auth/login', ADMIN, {
      'invigil-session': 'cookie',
    });
    cookieNames.set(url, headers.getSetCookie()[0].split('=')[0]);
  }
  return cookieNames.get(url);
}
