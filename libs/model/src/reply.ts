import type { ModelFailure, ModelRequest, ModelResult } from '@invigil/contracts';
import { z } from 'zod';
import { failure } from './failure';

const toolCall = z.object({
  id: z.string().nullish(),
  function: z.object({
    name: z.string(),
    // Some servers send the arguments already parsed.
    arguments: z.union([z.string(), z.looseObject({}).transform((value) => JSON.stringify(value))]),
  }),
});

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(toolCall).nullish(),
  }),
});

const completion = z.object({
  choices: z.tuple([choice]),
  model: z.string().optional().catch(undefined),
  usage: z
    .object({ prompt_tokens: z.int().positive(), completion_tokens: z.int().nonnegative() })
    .optional()
    .catch(undefined),
});

/** The SDK passes on whatever a server sends, so its shape is checked here. */
export function readCompletion(body: unknown, request: ModelRequest, asked: string): ModelResult {
  const { data } = completion.safeParse(body);
  if (!data) return failure('error', "The model server's reply is not a chat completion.");

  const { choices, usage } = data;
  const model = data.model || asked;
  const text = choices[0].message.content ?? '';
  const fault = faultOf(choices[0], Boolean(request.tools?.length));
  if (fault) return { ...fault, model, text };
  return {
    ok: true,
    model,
    text,
    toolCalls: (choices[0].message.tool_calls ?? []).map((call, index) => ({
      id: call.id || `call_${request.messages.length}_${index}`,
      ...call.function,
    })),
    usage: usage && {
      promptTokens: usage.prompt_tokens,
      completionTokens: usage.completion_tokens,
    },
  };
}

function faultOf(
  { finish_reason: reason, message }: z.infer<typeof choice>,
  toolsOffered: boolean,
): ModelFailure | undefined {
  if (message.refusal) return failure('refused', `The model refused: ${message.refusal}`);
  if (reason === 'content_filter') return failure('refused', 'A content filter stopped the reply.');
  const callsTools = Boolean(message.tool_calls?.length);
  if (callsTools && !toolsOffered) {
    return failure('error', 'The model called a tool, though it was offered none.');
  }
  if (reason === 'stop' || (reason === 'tool_calls' && callsTools)) return undefined;
  return failure('cut_short', `The reply stopped early (finish reason: ${reason ?? 'none'}).`);
}
