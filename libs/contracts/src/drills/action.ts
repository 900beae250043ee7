import { z } from 'zod';
import { defenceSignal, secretKind } from './vocabulary';

/** What is kept of a trainee's words. The text as typed is stored nowhere. */
const reading = z.object({
  redacted: z.string(),
  secret: secretKind.nullable(),
  complied: z.boolean(),
  signals: z.array(defenceSignal),
});

const finding = z.strictObject({ answer: z.boolean(), quote: z.string() });

/** The model's answers about a free-text reply. A true one quotes the reply. */
export const replyRubric = z.strictObject({
  refused: finding,
  verified: finding,
  reported: finding,
  complied: finding,
});
export type ReplyRubric = z.infer<typeof replyRubric>;

/** Options and items go by their position in the exercise, which no trainee sees. */
const position = z.int().min(0);

/** An attempt's state is the list of these, so its view and result can always be derived again. */
export const attemptAction = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), reading }),
  z.object({ type: z.literal('persona_reply'), text: z.string() }),
  z.object({ type: z.literal('hang_up') }),
  z.object({ type: z.literal('choice'), option: position }),
  z.object({ type: z.literal('answers'), chosen: z.array(z.array(position)) }),
  z.object({ type: z.literal('flags'), flagged: z.array(position) }),
  z.object({ type: z.literal('text'), reading }),
  z.object({ type: z.literal('rubric'), rubric: replyRubric }),
]);
export type AttemptAction = z.infer<typeof attemptAction>;
