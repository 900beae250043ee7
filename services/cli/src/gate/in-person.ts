import { type Invigil, routes } from '@invigil/client';
import { server } from '../connect';
import { askCredentials } from '../sign-in/prompt';

/** Never as the stored sign-in, which lies as ready for a gated agent as for the person. */
export async function connectInPerson(email: string | undefined): Promise<Invigil> {
  const invigil = server();
  const given = email ? undefined : process.env.INVIGIL_TOKEN;
  if (given) return invigil.as(given);
  const { token } = await invigil.call(routes.login, { body: await askCredentials(email) });
  return invigil.as(token);
}
