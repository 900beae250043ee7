import { routes } from '@invigil/contracts';
import { invigil } from '../api';

// Session storage belongs to one tab, so a sign-on can be finished only where it was begun.
const TICKET = 'invigil-sign-on-ticket';
const DESTINATION = 'invigil-sign-on-destination';

/** Leaves for the provider, which sends the browser back to `/sso`. */
export async function startSignOn(): Promise<void> {
  const { url, ticket } = await invigil.call(routes.startSso);
  sessionStorage.setItem(TICKET, ticket);
  sessionStorage.setItem(DESTINATION, location.href);
  location.assign(url);
}

/** Where the person was going when they were asked to sign in. */
export function destination(): string {
  return sessionStorage.getItem(DESTINATION) ?? '/';
}

/** False when no sign-on was begun in this tab. */
export async function finishSignOn(): Promise<boolean> {
  const ticket = sessionStorage.getItem(TICKET);
  if (ticket === null) return false;
  sessionStorage.removeItem(TICKET);
  const parameters = Object.fromEntries(new URLSearchParams(location.search));
  await invigil.call(routes.finishSso, { body: { ticket, parameters } });
  location.replace(destination());
  return true;
}
