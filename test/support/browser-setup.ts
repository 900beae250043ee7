import { startShared } from './global-setup';
import { signOnSettings } from './sign-on-settings';
import { freePort } from './stack';

/** The browser's stack offers single sign-on. A file that signs on starts the provider. */
export default async function startBrowserStack() {
  const providerPort = await freePort();
  process.env.BROWSER_STACK = await startShared(signOnSettings(providerPort), { providerPort });
}
