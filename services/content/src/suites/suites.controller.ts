import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { SuitesService } from './suites.service';

@Controller()
export class SuitesController {
  constructor(private readonly suites: SuitesService) {}

  @Handles(routes.putExamSuite)
  put({ params, body }: Input<typeof routes.putExamSuite>) {
    return this.suites.put(params.name, body.contentIds);
  }

  @Handles(routes.listExamSuites)
  list({ query }: Input<typeof routes.listExamSuites>) {
    return this.suites.list(query);
  }

  @Handles(routes.deleteExamSuite)
  delete({ params }: Input<typeof routes.deleteExamSuite>) {
    return this.suites.delete(params.name);
  }
}
