import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { TokensService } from './tokens.service';

@Controller()
export class SignInController {
  constructor(private readonly tokens: TokensService) {}

  @Handles(routes.login)
  async login({ body }: Input<typeof routes.login>) {
    return { token: await this.tokens.signIn(body.email, body.password) };
  }

  @Handles(routes.logout)
  logout({ caller }: Input<typeof routes.logout>) {
    return this.tokens.signOut(caller);
  }

  @Handles(routes.getMe)
  me({ caller }: Input<typeof routes.getMe>) {
    return caller;
  }
}
