import type { ModelMessage, ModelRequest } from '@invigil/contracts';
import type OpenAI from 'openai';
import type { ModelEndpoint } from './settings';

export function requestBody(
  { messages, replySchema, tools, temperature, maxTokens }: ModelRequest,
  { url, model, dialect = dialectOf(url) }: ModelEndpoint,
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  // OpenAI's reasoning models reject `max_tokens` and `temperature`; Ollama ignores the newer name.
  const limits =
    dialect === 'openai'
      ? { max_completion_tokens: maxTokens }
      : { max_tokens: maxTokens, temperature };
  return {
    model,
    messages: messages.map(messageParam),
    response_format: replySchema && {
      type: 'json_schema',
      json_schema: { ...replySchema, strict: true },
    },
    tools: tools?.length ? tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
    ...limits,
  };
}

function dialectOf(url: string): ModelEndpoint['dialect'] {
  return /(^|\.)openai(\.azure)?\.com$/.test(new URL(url).hostname) ? 'openai' : 'compatible';
}

function messageParam(message: ModelMessage): OpenAI.ChatCompletionMessageParam {
  const { content } = message;
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.toolCallId, content };
  if (message.role !== 'assistant' || !message.toolCalls?.length) {
    return { role: message.role, content };
  }
  return {
    role: 'assistant',
    content: content || null,
    tool_calls: message.toolCalls.map(({ id, ...call }) => ({
      id,
      type: 'function',
      function: call,
    })),
  };
}
