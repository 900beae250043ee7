import { createHash } from 'node:crypto';
import { toolCallRequest } from '@invigil/contracts';
import { compactJson, type JsonFault, type JsonTree, readJson } from './json';

export interface RequestedCall {
  tool: string;
  /** For rules to look into. Long numbers are rounded here, so store and show `argumentsJson`. */
  arguments: Record<string, unknown>;
  /** Compact JSON, with keys in the order and numbers in the digits that the agent sent. */
  argumentsJson: string;
  workingDirectory?: string;
  background?: string;
  conversationId?: string;
  /** Names what will run: the tool, its arguments and the working directory. */
  digest: string;
}

export type ReadToolCall =
  | { ok: true; call: RequestedCall }
  | { ok: false; code: JsonFault['code'] | 'invalid_request'; message: string };

/** Reads a request for a ruling from its raw text. Fields that it does not know are ignored. */
export function readToolCall(text: string): ReadToolCall {
  const json = readJson(text);
  if (!json.ok) return json;
  const { data, error } = toolCallRequest.safeParse(json.value);
  const tree = json.tree instanceof Map ? json.tree.get('arguments') : undefined;
  if (!data || !tree) {
    const faults = error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`) ?? [];
    const message = json.tree instanceof Map ? faults.join('; ') : 'A tool call is a JSON object';
    return { ok: false, code: 'invalid_request', message: `${message}.` };
  }

  const argumentsJson = compactJson(tree);
  const workingDirectory = data.workingDirectory || undefined;
  const call = {
    tool: data.tool,
    // Zod's copy of the arguments lacks a key named `__proto__`.
    arguments: argumentsOf(argumentsJson),
    argumentsJson,
    workingDirectory,
    background: data.background || undefined,
    conversationId: data.conversationId || undefined,
    digest: digestOf(data.tool, tree, workingDirectory),
  };
  return { ok: true, call };
}

/** The plain value of a call's `argumentsJson`. */
export function argumentsOf(argumentsJson: string): Record<string, unknown> {
  const value: unknown = JSON.parse(argumentsJson);
  return Object.fromEntries(Object.entries(value ?? {}));
}

function digestOf(tool: string, args: JsonTree, workingDirectory: string | undefined): string {
  const parts = [JSON.stringify(tool), args, JSON.stringify(workingDirectory ?? null)];
  return createHash('sha256')
    .update(compactJson(parts, { sortKeys: true }))
    .digest('hex');
}
