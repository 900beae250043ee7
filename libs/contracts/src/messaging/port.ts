import type { z } from 'zod';
import type { ServiceName } from '../api/services';

export type Asker = ServiceName | 'gateway';

/** A question that one service may put directly to another. Answering it changes nothing. */
export interface Port<
  Question extends z.ZodType = z.ZodType,
  Answer extends z.ZodType = z.ZodType,
> {
  name: string;
  service: ServiceName;
  askers: readonly Asker[];
  question: Question;
  answer: Answer;
  /** How long an asker waits for another process. The default is 10. */
  timeoutSeconds?: number;
}

export function port<Question extends z.ZodType, Answer extends z.ZodType>(
  definition: Port<Question, Answer>,
): Port<Question, Answer> {
  return definition;
}
