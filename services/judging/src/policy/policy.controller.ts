import { routes } from '@invigil/contracts';
import { compilePolicy, screen, whyUnproven } from '@invigil/gate';
import { Database, Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { requestedCall } from '../tool-calls/requested-call';
import { PolicyService } from './policy.service';

@Controller()
export class PolicyController {
  constructor(
    private readonly database: Database,
    private readonly policies: PolicyService,
  ) {}

  @Handles(routes.setGatePolicy)
  set({ caller, query, body }: Input<typeof routes.setGatePolicy>) {
    return this.policies.save(caller.id, body, query.replaces);
  }

  @Handles(routes.checkGatePolicy)
  check({ body }: Input<typeof routes.checkGatePolicy>) {
    return { problems: compilePolicy(body).problems };
  }

  @Handles(routes.getGatePolicy)
  get({ query }: Input<typeof routes.getGatePolicy>) {
    return this.policies.get(query.version);
  }

  @Handles(routes.listGatePolicies)
  list({ query }: Input<typeof routes.listGatePolicies>) {
    return this.policies.list(query);
  }

  @Handles(routes.explainToolCall)
  async explain({ body: { policy, agent }, bytes }: Input<typeof routes.explainToolCall>) {
    const { compiled, warnings } = policy
      ? this.policies.compile(policy)
      : { compiled: await this.policies.inForce(this.database.manager), warnings: [] };
    const call = { ...requestedCall(bytes), agent: agent ? { id: agent, name: agent } : undefined };
    const ruling = screen(call, compiled);
    return ruling
      ? { ruling, warnings }
      : { ruling: null, whyUnproven: whyUnproven(call), warnings };
  }
}
