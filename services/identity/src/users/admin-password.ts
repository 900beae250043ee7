import { Database, type Settings, withServiceAtRest } from '@invigil/platform';
import { IdentityModule } from '../identity.module';
import { UsersService } from './users.service';

/** Gives the admin of the settings this password, straight in the database, and ends their sign-ins. */
export function resetAdminPassword(settings: Settings, password: string): Promise<void> {
  const email = settings.values.INVIGIL_ADMIN_EMAIL;
  return withServiceAtRest(IdentityModule, settings, (identity) =>
    identity
      .get(Database)
      .transaction((tx) => identity.get(UsersService).setAdmin(tx, email, password)),
  );
}
