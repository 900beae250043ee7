import { z } from 'zod';

/** Something wrong with a file that a person wrote. An error stops it loading; a warning does not. */
export const fileProblem = z.object({
  severity: z.enum(['error', 'warning']),
  code: z.string(),
  line: z.int().min(1),
  message: z.string(),
});
export type FileProblem = z.infer<typeof fileProblem>;
