import type { GatePolicy, GateRule, GuardName, RuleExample } from '@invigil/contracts';
import { parseCall } from '../calls/call';
import { allowingRule } from '../rules/allow';
import { readPrefix } from '../rules/command-prefix';
import { catches, type Rule } from '../rules/match';
import { projectAt } from '../shell/place';

export interface CompiledPolicy {
  /** Absent when the policy's text is blank. */
  text?: string;
  rules: readonly Rule[];
  disabledGuards: readonly GuardName[];
  ownFolders: readonly string[];
}

export interface PolicyProblem {
  severity: 'error' | 'warning';
  code: string;
  path: (string | number)[];
  message: string;
}

export type Compilation =
  | { ok: true; value: CompiledPolicy; problems: PolicyProblem[] }
  | { ok: false; value?: undefined; problems: PolicyProblem[] };

const MAX_TEXT_CODE_POINTS = 8000;
const EXAMPLE_DIRECTORY = '/project';

/** `ownFolders` are absolute paths that the `self` guard protects besides any `.invigil`. */
export function compilePolicy(policy: GatePolicy, ownFolders: readonly string[] = []): Compilation {
  const problems: PolicyProblem[] = [];
  const rules = policy.rules.map((source, at) => {
    const refuse: Refuse = (path, cause) =>
      problems.push({
        severity: 'error',
        code: 'invalid_rule',
        path: ['rules', at, ...path],
        message: `Rule "${source.name}": ${cause}.`,
      });
    if (policy.rules.findIndex(({ name }) => name === source.name) < at) {
      refuse(['name'], 'an earlier rule has the same name');
    }
    const before = problems.length;
    const rule = compileRule(source, refuse);
    if (problems.length === before) checkExamples(rule, refuse);
    return rule;
  });

  const text = policy.text?.trim() ? policy.text : undefined;
  if (text && Array.from(text.trim()).length > MAX_TEXT_CODE_POINTS) {
    const message = 'The judge sees only the first 8,000 characters of the policy text.';
    problems.push({ severity: 'warning', code: 'policy_text_cut', path: ['text'], message });
  }
  if (problems.some(({ severity }) => severity === 'error')) return { ok: false, problems };
  const folders = ownFolders.map((folder) => projectAt(folder).path);
  const { disabledGuards } = policy;
  return { ok: true, value: { text, rules, disabledGuards, ownFolders: folders }, problems };
}

type Refuse = (path: PolicyProblem['path'], cause: string) => void;

function compileRule(rule: GateRule, refuse: Refuse): Rule {
  const { tool, command, argument, path, writes, agent } = rule;
  if (![tool, command, argument, path, writes, agent].some(Boolean)) {
    refuse([], 'it needs a tool, command, argument, path, writes or agent to match');
  }
  if (rule.approvals !== undefined && rule.action === 'allow') {
    refuse(['approvals'], 'an allow rule needs no approvals');
  }
  for (const key of ['tool', 'path', 'writes', 'agent'] as const) {
    // A pattern that silently matched nothing would switch a deny rule off.
    if (
      [rule[key] ?? []]
        .flat()
        .some((pattern) => /[[\]{}|]|^!|^\s*$/.test(pattern.replace(/^\s+(?=\S)/, '')))
    ) {
      refuse([key], `"${key}" takes only the wildcards * and ?; give a list for alternatives`);
    }
  }
  if (command === undefined) return rule;
  const prefixes = [command].flat().flatMap((text, at) => {
    const prefix = readPrefix(text);
    if (typeof prefix !== 'string') return [prefix];
    refuse(['command', at], `the command ${JSON.stringify(text)} ${prefix}`);
    return [];
  });
  return { ...rule, prefixes };
}

function checkExamples(rule: Rule, refuse: Refuse): void {
  for (const kind of ['match', 'miss'] as const) {
    rule.examples?.[kind]?.forEach((example, at) => {
      if (matches(rule, example) === (kind === 'match')) return;
      const verb = kind === 'match' ? 'does not match' : 'should miss, but matches,';
      refuse(['examples', kind, at], `it ${verb} the example ${JSON.stringify(example)}`);
    });
  }
}

function matches(rule: Rule, example: RuleExample): boolean {
  const {
    tool,
    arguments: given = {},
    agent,
  } = typeof example === 'string'
    ? { tool: 'Bash', arguments: { command: example }, agent: undefined }
    : example;
  const call = parseCall({
    tool,
    arguments: given,
    argumentBytes: 0,
    workingDirectory: EXAMPLE_DIRECTORY,
    agent: agent === undefined ? undefined : { id: agent, name: agent },
  });
  return rule.action === 'allow'
    ? allowingRule([rule], call, true) !== undefined
    : catches(rule, call) === 'yes';
}
