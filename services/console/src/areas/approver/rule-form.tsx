import { type Decision, decision, type GateRule, type RuleConditions } from '@invigil/contracts';
import { Checkbox, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { useUncontrolled } from '@mantine/hooks';
import { Caption } from '../../ui';
import { ApproversField, ConditionFields, linesField, Several } from './rule-conditions';
import { examplesIn, toLines } from './rule-lines';

/** The fields that only one action has, for when that action is chosen again. */
export type SetAside = Partial<Record<Decision, Partial<GateRule>>>;

interface Props {
  rule: GateRule;
  onChange: (rule: GateRule) => void;
  /** For a page that closes the form, and opens it again. */
  kept?: { value: SetAside; onChange: (setAside: SetAside) => void };
}

/** Its lists keep what is typed in them, so another rule needs another `key`. */
export function RuleForm({ rule, onChange, kept }: Props) {
  const change = (part: Partial<GateRule>) => onChange({ ...rule, ...part });
  const [setAside, putAside] = useUncontrolled<SetAside>({ defaultValue: {}, ...kept });
  const changeAction = (action: Decision) => {
    const { approvals, approvers, exact, ...shared } = rule;
    putAside({ ...setAside, [rule.action]: { approvals, approvers, exact } });
    onChange({ ...shared, ...setAside[action], action });
  };
  return (
    <Stack gap="xs">
      <SimpleGrid cols={2} spacing="xs">
        <TextInput
          label="Name"
          maxLength={100}
          value={rule.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <NativeSelect
          label="Action"
          data={decision.options}
          value={rule.action}
          onChange={({ target }) => changeAction(decision.parse(target.value))}
        />
      </SimpleGrid>
      {rule.action === 'ask' && (
        <>
          <ApproversField
            label="Approvers"
            whenEmpty="the policy's default approvers answer"
            value={rule.approvers}
            onChange={(approvers) => change({ approvers })}
          />
          <Checkbox
            label="Two people must approve"
            checked={rule.approvals === 2}
            onChange={({ target }) => change({ approvals: target.checked ? 2 : undefined })}
          />
        </>
      )}
      {rule.action === 'allow' && (
        <Checkbox
          label="Exact"
          description="No further word or argument may be given. {number}, {id}, {branch} and {text} take the place of *."
          checked={rule.exact === true}
          onChange={({ target }) => change({ exact: target.checked || undefined })}
        />
      )}
      <Caption>
        Every condition that you fill in must hold. Each line is an alternative, and * is any text,
        except in an owner or a group. A path may be “inside” or “outside” the project, or
        “temporary”.
      </Caption>
      <ConditionFields value={rule} onChange={change} />
      <Several<RuleConditions>
        noun="Exception"
        items={rule.except}
        blank={{}}
        onChange={(except) => change({ except })}
        fields={(props) => <ConditionFields {...props} />}
      />
      <SimpleGrid cols={2} spacing="xs">
        {(['match', 'miss'] as const).map((kind) => (
          <Textarea
            key={kind}
            {...linesField}
            label={`Examples to ${kind}`}
            defaultValue={toLines(rule.examples?.[kind])}
            onChange={({ target }) =>
              change({ examples: { ...rule.examples, [kind]: examplesIn(target.value) } })
            }
          />
        ))}
      </SimpleGrid>
      <TextInput
        label="Reason that the agent is told"
        maxLength={500}
        value={rule.reason ?? ''}
        onChange={({ target }) => change({ reason: target.value || undefined })}
      />
    </Stack>
  );
}
