import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { ApprovalsService } from './approvals.service';

@Controller()
export class ApprovalsController {
  constructor(private readonly approvals: ApprovalsService) {}

  @Handles(routes.voteOnToolCall)
  vote({ caller, params, body }: Input<typeof routes.voteOnToolCall>) {
    return this.approvals.vote(caller, params.id, body);
  }

  @Handles(routes.cancelToolCall)
  cancel({ caller, params }: Input<typeof routes.cancelToolCall>) {
    return this.approvals.cancel(caller, params.id);
  }
}
