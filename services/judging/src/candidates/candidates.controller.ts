import { routes } from '@invigil/contracts';
import { Handles, type Input } from '@invigil/platform';
import { Controller } from '@nestjs/common';
import { CandidatesService } from './candidates.service';

@Controller()
export class CandidatesController {
  constructor(private readonly candidates: CandidatesService) {}

  @Handles(routes.putExamCandidate)
  put({ params, body }: Input<typeof routes.putExamCandidate>) {
    return this.candidates.put(params.name, body);
  }

  @Handles(routes.listExamCandidates)
  list({ query }: Input<typeof routes.listExamCandidates>) {
    return this.candidates.list(query);
  }

  @Handles(routes.deleteExamCandidate)
  delete({ params }: Input<typeof routes.deleteExamCandidate>) {
    return this.candidates.delete(params.name);
  }
}
