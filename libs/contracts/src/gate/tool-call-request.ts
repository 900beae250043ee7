import { z } from 'zod';

// PostgreSQL cannot store this character, and no name or path holds it.
const name = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .refine((text) => !text.includes('\0'), 'must not contain the null character');

export const toolCallRequest = z.object({
  tool: name(256).min(1),
  arguments: z.record(z.string(), z.unknown()),
  workingDirectory: name(4096).nullish(),
  background: z.string().nullish(),
  conversationId: name(256).nullish(),
});
export type ToolCallRequest = z.infer<typeof toolCallRequest>;
