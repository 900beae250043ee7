import { type GatePolicy, gatePolicy } from '@invigil/contracts';
import { type Loaded, loaded, refused, YamlFile } from '@invigil/files';
import { entriesOf } from '../calls/call';
import { compilePolicy } from './compile';

const { rules, approvalTimeoutSeconds, disabledGuards } = gatePolicy.shape;

const snakeCase = gatePolicy
  .omit({ approvalTimeoutSeconds: true, disabledGuards: true })
  .extend({ approval_timeout_seconds: approvalTimeoutSeconds, disabled_guards: disabledGuards })
  .transform(({ approval_timeout_seconds, disabled_guards, ...rest }) => ({
    ...rest,
    approvalTimeoutSeconds: approval_timeout_seconds,
    disabledGuards: disabled_guards,
  }));
const bareRules = rules.transform((list) => gatePolicy.parse({ rules: list }));

/** Reads a policy, or a bare list of rules, from YAML or JSON. Whatever it accepts compiles. */
export function readPolicyFile(source: Uint8Array | string): Loaded<GatePolicy> {
  const read = YamlFile.read(source);
  if (!read.ok) return read;
  const file = read.value;
  const bare = Array.isArray(file.value);
  const snake = Object.keys(file.value ?? {}).some((key) => key.includes('_'));
  const parsed = file.parse<GatePolicy>(bare ? bareRules : snake ? snakeCase : gatePolicy);
  if (!parsed.ok) return parsed;

  const base = bare ? [] : ['rules'];
  const emptied = parsed.value.rules.flatMap((rule, at) =>
    // The file reader drops a key that has no value, and here that would widen the rule.
    keysOfRule(file.value, at)
      .filter((key) => CONDITIONS.has(key) && !(key in rule))
      .map((key) =>
        file.error('invalid_rule', [...base, at, key], `Rule "${rule.name}": "${key}" is empty.`),
      ),
  );
  if (emptied.length > 0) return refused(emptied);
  const problems = compilePolicy(parsed.value).problems.map(({ path, ...problem }) => ({
    ...problem,
    line: file.lineOf(bare ? path.slice(1) : path),
  }));
  return loaded(parsed.value, problems);
}

const CONDITIONS = new Set(['tool', 'command', 'argument', 'path', 'writes', 'agent', 'approvals']);

function keysOfRule(document: unknown, at: number): string[] {
  const list = Array.isArray(document) ? document : entriesOf(document).get('rules');
  return [...entriesOf(entriesOf(list).get(String(at))).keys()];
}
