import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { LinksService } from './links.service';

@Controller()
export class LinksController {
  constructor(private readonly links: LinksService) {}

  @Handles(routes.createLink)
  create({ requestId, params, body, caller }: Input<typeof routes.createLink>) {
    return this.links.create(params.id, { id: requestId, mail: body.mail, actorId: caller.id });
  }

  @Handles(routes.forgotPassword)
  forgot({ body }: Input<typeof routes.forgotPassword>) {
    return this.links.forgot(body.email);
  }

  @Handles(routes.inspectLink)
  inspect({ body }: Input<typeof routes.inspectLink>) {
    return this.links.inspect(body.token);
  }

  @Handles(routes.redeemLink)
  redeem({ body }: Input<typeof routes.redeemLink>) {
    return this.links.redeem(body.token, body.password);
  }
}
