import {
  ARGUMENT_BOUNDS,
  type ArgumentCondition,
  argumentConditions,
  type GateRule,
  type RuleConditions,
} from '@invigil/contracts';
import { toLines } from './rule-lines';

const CONDITIONS = [
  { key: 'tool', label: 'Tool' },
  { key: 'agent', label: 'Agent' },
  { key: 'owner', label: 'Owner’s address' },
  { key: 'group', label: 'In the group' },
  { key: 'command', label: 'Command starts with' },
  { key: 'path', label: 'Names or runs in' },
  { key: 'writes', label: 'Writes' },
] as const;

export function conditionFields({ exact }: Pick<GateRule, 'exact'>) {
  return CONDITIONS.map(({ key, label }) => ({
    key,
    label: key === 'command' && exact ? 'Command is' : label,
  }));
}

export const KIND_LABEL = 'Kind of command';

export const BOUND_LABELS = { min: 'at least', max: 'at most', above: 'above', below: 'below' };

/** Each condition that is given, on one line. */
export function conditionsInWords(
  conditions: RuleConditions & Pick<GateRule, 'exact'>,
): { label: string; text: string }[] {
  return [
    ...conditionFields(conditions).map(({ key, label }) => ({
      label,
      text: inOneLine(toLines(conditions[key])),
    })),
    { label: KIND_LABEL, text: inOneLine(toLines(conditions.kind)) },
    ...argumentConditions(conditions).map((argument) => ({
      label: `Argument ${argument.name}`,
      text: argumentInWords(argument),
    })),
  ].filter(({ text }) => text !== '');
}

const inOneLine = (lines: string) => lines.replaceAll('\n', ' · ');

function argumentInWords(argument: ArgumentCondition): string {
  const bounds = ARGUMENT_BOUNDS.flatMap((bound) =>
    argument[bound] === undefined ? [] : `${BOUND_LABELS[bound]} ${argument[bound]}`,
  );
  return [inOneLine(toLines(argument.value)), ...bounds].filter(Boolean).join(' and ');
}
