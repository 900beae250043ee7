import { isAbsolute, sep } from 'node:path';
import { compactJson, type JsonTree, readJson } from '@invigil/files/json';
import type { Host } from './hosts';

/** The body of `POST /tool-calls` for a host's input. Numbers keep their digits. */
export function requestFor(host: Host, input: string): string {
  const event = objectIn(input, "The host's input");
  const tool = textOf(event.get('tool_name'));
  if (!tool) throw new Error("The host's input has no tool_name.");

  const given = event.get('tool_input');
  if (given === undefined) throw new Error("The host's input has no tool_input.");
  // Cursor sends an MCP tool's arguments as a string that holds JSON.
  const args = given instanceof Map ? given : objectIn(textOf(given) ?? 'null', 'tool_input');

  const roots = event.get('workspace_roots');
  const onlyRoot = Array.isArray(roots) && roots.length === 1 ? roots[0] : undefined;
  const cwd = textOf(event.get('cwd')) ?? textOf(onlyRoot);
  const fields = JSON.stringify({
    tool,
    workingDirectory: projectFor(host, cwd, args) ?? cwd,
    conversationId: textOf(event.get(host.conversation)),
  });
  return `${fields.slice(0, -1)},"arguments":${compactJson(args)}}`;
}

/** After `cd app`, the project's other files are still inside it. An absolute path needs no `cwd`. */
function projectFor({ projectVariable }: Host, cwd = '', args: Map<string, JsonTree>) {
  const project = projectVariable && process.env[projectVariable];
  const absolute = isAbsolute(textOf(args.get('file_path')) ?? '') && !args.has('command');
  return project && absolute && cwd.startsWith(project + sep) ? project : undefined;
}

function objectIn(text: string, name: string): Map<string, JsonTree> {
  const json = readJson(text);
  if (!json.ok) throw new Error(`${name} cannot be read. ${json.message}`);
  if (!(json.tree instanceof Map)) throw new Error(`${name} is not a JSON object.`);
  return json.tree;
}

function textOf(node: JsonTree | undefined): string | undefined {
  if (typeof node !== 'string' || !node.startsWith('"')) return undefined;
  return String(JSON.parse(node)) || undefined;
}
