import { randomBytes } from 'node:crypto';
import { show } from '@invigil/cli/basics';
import type { Services } from '../with-services';
import { DataFolder, lastDataFolder } from '../data-folder';
import { usesOwnDatabase, withPostgres } from './stored-data';

export function randomPassword(): string {
  return randomBytes(12).toString('hex');
}

/** Works on the database itself, so it needs the data folder or INVIGIL_DATABASE_URL, and no sign-in. */
export async function resetPassword(
  options: { data?: string; json?: boolean },
  services: Services,
) {
  const reset = async (environment: NodeJS.ProcessEnv) => {
    const settings = new services.Settings(environment);
    const signIn = { email: settings.values.INVIGIL_ADMIN_EMAIL, password: randomPassword() };
    await services.resetAdminPassword(settings, signIn.password);
    show(signIn, options, ({ email, password }) => `The password of ${email} is now ${password}`);
  };
  if (usesOwnDatabase(options)) return reset(process.env);

  const folder = DataFolder.existing(options.data ?? lastDataFolder());
  await withPostgres(folder, ({ url }) =>
    reset({
      INVIGIL_ADMIN_EMAIL: process.env.INVIGIL_ADMIN_EMAIL || folder.manifest.adminEmail,
      INVIGIL_SECRET: folder.manifest.secret,
      INVIGIL_DATABASE_URL: url,
    }),
  );
}
