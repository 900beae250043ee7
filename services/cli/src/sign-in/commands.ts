import { routes } from '@invigil/client';
import { type Role, role } from '@invigil/contracts';
import { type Command, Option } from 'commander';
import { connect, server } from '../connect';
import { show, tell } from '../terminal';
import { askCredentials } from './prompt';
import { forgetSignIn, storeSignIn } from './stored';

export function addSignInCommands(program: Command): void {
  program
    .command('login')
    .description('sign in, for the commands that follow; the password may come on standard input')
    .option('--email <address>')
    .option('--print', 'print the token, for INVIGIL_TOKEN, and store nothing')
    .action(async (options: { email?: string; print?: boolean }) => {
      const invigil = server();
      const body = await askCredentials(options.email);
      const { token } = await invigil.call(routes.login, { body });
      if (options.print) {
        show(token, {}, String);
        return;
      }
      storeSignIn({ url: invigil.connection.url, token });
      tell(`Signed in to ${invigil.connection.url} as ${body.email}.`);
    });

  program
    .command('logout')
    .description('end this sign-in')
    .action(() => connect().call(routes.logout).finally(forgetSignIn));
}

export function addAdminCommands(admin: Command): void {
  admin
    .command('add-user')
    .description('add a person; their password is asked for, or comes on standard input')
    .argument('<email>')
    .argument('<name>')
    .addOption(new Option('--roles <role...>').choices(role.options).default(['trainee']))
    .option('--json', 'print one JSON document')
    .action(async (email: string, name: string, options: { roles: Role[]; json?: boolean }) => {
      const body = { ...(await askCredentials(email)), name, roles: options.roles };
      const user = await connect().call(routes.createUser, { body });
      show(user, options, ({ id, roles }) => `Added ${email} (${roles.join(', ')}) as ${id}.`);
    });
  admin
    .command('add-agent')
    .description('add an agent, and print its token, which is shown only this once')
    .argument('<name>')
    .option('--json', 'print one JSON document')
    .action(async (name: string, options: { json?: boolean }) => {
      const agent = await connect().call(routes.createAgent, { body: { name } });
      show(agent, options, ({ token }) => token);
    });
}
