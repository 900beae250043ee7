import type { ParsedCall, Step } from '../calls/call';
import { commandObstacle, scriptObstacle } from '../proof/proof';
import type { Command } from '../shell/script';
import { startsWith } from './command-prefix';
import { covers, fitsCall, type Rule } from './match';

/** Variables that cannot make a program load or run anything else. */
const HARMLESS_VARIABLE =
  /^(CI|DEBUG|NODE_ENV|RAILS_ENV|NO_COLOR|FORCE_COLOR|TERM|TZ|LANG|LC_[A-Z]+|RUST_LOG|RUST_BACKTRACE|CGO_ENABLED|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/;

/** Wrappers that add nothing to the command they run. */
const TRANSPARENT = /^((timeout|nice|command)( |$)|(ba|z|da)?sh -l?c$)/;

/** The first of the rules that, with the proof if it may be used, cover every step of a call. */
export function allowingRule(
  rules: readonly Rule[],
  call: ParsedCall,
  withProof: boolean,
): Rule | undefined {
  const fitting = rules.filter((rule) => fitsCall(rule, call));
  if (fitting.length === 0) return undefined;
  const wrappers = new Set(call.steps.map(({ command }) => command?.wrapper));
  const byCommand = new Map<Command | undefined, Rule>();
  const mayProve = withProof && call.script && !scriptObstacle(call.script, true);
  let first: Rule | undefined;

  for (const step of call.steps) {
    const { command } = step;
    if (command?.writes.length) return undefined;
    const rule =
      fitting.find((each) => coversPlainly(each, call, step)) ??
      namingInner(command?.wrapper && byCommand.get(command.wrapper), command);
    if (rule) {
      byCommand.set(command, rule);
      first ??= rule;
    } else if (
      !command ||
      !(
        (mayProve && !commandObstacle(command)) ||
        (wrappers.has(command) && isTransparent(command))
      )
    ) {
      return undefined;
    }
  }
  return first;
}

function coversPlainly(rule: Rule, call: ParsedCall, step: Step): boolean {
  const narrow = rule.prefixes ?? rule.path ?? rule.writes;
  if (narrow && call.script && scriptObstacle(call.script, true)) return false;
  return (!narrow || !step.command || isPlain(step.command)) && covers(rule, call, step);
}

function isPlain({ words, assignments }: Command): boolean {
  return (
    words.every(({ kind }) => kind !== 'dynamic') &&
    assignments.every(({ name }) => HARMLESS_VARIABLE.test(name))
  );
}

function isTransparent(command: Command): boolean {
  const [program, flag] = command.words;
  return isPlain(command) && TRANSPARENT.test(`${program?.text ?? ''} ${flag?.text ?? ''}`);
}

/** A rule for `xargs grep` or `sudo systemctl status` covers the inner command that it spells out. */
function namingInner(rule: Rule | undefined, command: Command | undefined): Rule | undefined {
  const [program] = command?.words ?? [];
  const at = program ? (command?.wrapper?.words.indexOf(program) ?? -1) : -1;
  const outer = command?.wrapper?.words ?? [];
  const spelt = rule?.prefixes?.some(
    (prefix) => prefix.words.length > at && startsWith(prefix, outer),
  );
  return at > 0 && spelt ? rule : undefined;
}
