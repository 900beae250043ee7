import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { ApproverRecords } from './approver-records';
import { PracticeService } from './practice.service';

@Controller()
export class PracticeController {
  constructor(
    private readonly practice: PracticeService,
    private readonly records: ApproverRecords,
  ) {}

  @Handles(routes.getPracticeRate)
  rate() {
    return this.practice.rate();
  }

  @Handles(routes.setPracticeRate)
  setRate({ caller, body }: Input<typeof routes.setPracticeRate>) {
    return this.practice.setRate(body.perDay, caller.id);
  }

  @Handles(routes.listApproverRecords)
  listRecords({ query }: Input<typeof routes.listApproverRecords>) {
    return this.records.list(query);
  }
}
