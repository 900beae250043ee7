import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { AutonomyService } from './autonomy.service';

@Controller()
export class AutonomyController {
  constructor(private readonly autonomy: AutonomyService) {}

  @Handles(routes.tieAgent)
  tie({ caller, params, body }: Input<typeof routes.tieAgent>) {
    return this.autonomy.tie(params.id, body, caller.id);
  }

  @Handles(routes.untieAgent)
  untie({ caller, params }: Input<typeof routes.untieAgent>) {
    return this.autonomy.untie(params.id, caller.id);
  }

  @Handles(routes.listAgentStandings)
  list({ query }: Input<typeof routes.listAgentStandings>) {
    return this.autonomy.list(query);
  }
}
