import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { AgentsService } from './agents.service';

@Controller()
export class AgentsController {
  constructor(private readonly agents: AgentsService) {}

  @Handles(routes.createAgent)
  create({ requestId, body }: Input<typeof routes.createAgent>) {
    return this.agents.create(requestId, body.name);
  }

  @Handles(routes.listAgents)
  list({ query }: Input<typeof routes.listAgents>) {
    return this.agents.list(query);
  }

  @Handles(routes.revokeAgent)
  revoke({ params }: Input<typeof routes.revokeAgent>) {
    return this.agents.revoke(params.id);
  }
}
