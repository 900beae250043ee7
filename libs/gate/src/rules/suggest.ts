import { type GateRule, gateRule } from '@invigil/contracts';
import { entriesOf, type GateCall, parseCall, type ParsedCall } from '../calls/call';
import { PATH_ARGUMENTS } from '../calls/tools';
import { compilePolicy } from '../policy/compile';
import { textsOf } from '../shell/word';
import { allowingRule } from './allow';

/**
 * An allow rule for this agent, this tool, and these commands or this argument. There is none where
 * that would need a wildcard, which cannot be escaped, or where no allow rule covers the call.
 */
export function suggestRule(given: GateCall, takenNames: readonly string[]): GateRule | undefined {
  const call = parseCall(given);
  const subject = call.script ? commandsOf(call) : argumentOf(call);
  if (!subject || !call.agent || !isLiteral(call.tool)) return undefined;
  const { id, name } = call.agent;
  const rule: GateRule = {
    name: freeName(subject.command?.[0] ?? call.tool, takenNames),
    action: 'allow',
    tool: call.tool,
    agent: /[*?[\]{}|!]/.test(name) ? id : name,
    ...subject,
  };
  return [{ ...rule, path: 'inside' }, rule].find((each) => allows(each, call));
}

interface Subject extends Pick<GateRule, 'argument'> {
  command?: string[];
}

const isLiteral = (text: string) => !/[*?]/.test(text);
const quoted = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

function commandsOf({ steps }: ParsedCall): Subject | undefined {
  const commands = steps.flatMap(({ command }) => command ?? []);
  const texts = commands.map(({ words }) => textsOf(words).map(quoted).join(' '));
  return texts.every(isLiteral) ? { command: [...new Set(texts)] } : undefined;
}

/** A rule holds one argument: the file, or else the first short text. */
function argumentOf(call: ParsedCall): Subject | undefined {
  const given = [...entriesOf(call.arguments)];
  if (given.length === 0) return {};
  const texts = given.flatMap(([name, value]) =>
    typeof value === 'string' && /^.{1,1000}$/.test(value) ? [{ name, value }] : [],
  );
  const argument = texts.find(({ name }) => PATH_ARGUMENTS.has(name)) ?? texts[0];
  return argument && isLiteral(argument.value) ? { argument } : undefined;
}

function freeName(subject: string, taken: readonly string[]): string {
  const words = subject.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const stem = ['allow', ...words.slice(0, 3)].join('-').slice(0, 80);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

function allows(rule: GateRule, call: ParsedCall): boolean {
  if (call.fault || !gateRule.safeParse(rule).success) return false;
  const { value } = compilePolicy({ rules: [rule], approvalTimeoutSeconds: 1, disabledGuards: [] });
  return value !== undefined && allowingRule(value.rules, call, false) !== undefined;
}
