import { type Invigil, routes } from '@invigil/client';
import { TOKEN_PREFIX } from '@invigil/contracts';
import { server } from '../connect';
import { askCredentials } from '../sign-in/prompt';

export const EMAIL_OPTION = [
  '--email <address>',
  'act as this person, by password, instead of INVIGIL_TOKEN',
] as const;

/** Never as the stored sign-in, which lies as ready for a gated agent as for the person. */
export async function connectInPerson(email: string | undefined): Promise<Invigil> {
  const invigil = server();
  const given = process.env.INVIGIL_TOKEN;
  // A person at a terminal may well have exported their agent's token in it.
  const isTheAgents = process.stdin.isTTY && given?.startsWith(TOKEN_PREFIX.agent);
  if (given && !email && !isTheAgents) return invigil.as(given);
  const { token } = await invigil.call(routes.login, { body: await askCredentials(email) });
  return invigil.as(token);
}
