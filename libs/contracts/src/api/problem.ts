import { z } from 'zod';
import { fileProblem } from '../content/file-problem';

/** An error, as an RFC 9457 problem document. Programs rely on `code`; people read `detail`. */
export const problemDocument = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  /** What is wrong with an uploaded file, by line. */
  problems: z.array(fileProblem).optional(),
});
export type ProblemDocument = z.infer<typeof problemDocument>;
