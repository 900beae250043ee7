import { type Agent, type AgentChanges, routes } from '@invigil/contracts';
import { NativeSelect, Text } from '@mantine/core';
import { useInputState, useSetState } from '@mantine/hooks';
import { invigil } from '../../../api';
import {
  ActionDialog,
  EditDialog,
  namedChoice,
  GroupsPicker,
  Name,
  NameField,
  PeoplePicker,
  personChoice,
} from '../../../ui';
import { daysOf, LIFETIMES, NewToken } from './agent-tokens';

export function AddAgent() {
  const [given, change] = useSetState<AgentChanges>({});
  const [lifetime, setLifetime] = useInputState('');
  return (
    <ActionDialog
      title="Add an agent"
      confirm="Add"
      route={routes.createAgent}
      parts={{ body: { name: '', ...given, expiresInDays: daysOf(lifetime) } }}
      outcome={({ token }) => <NewToken token={token} />}
    >
      <AgentFields onChange={change} />
      <NativeSelect
        label="Its token lasts"
        data={LIFETIMES}
        value={lifetime}
        onChange={setLifetime}
      />
    </ActionDialog>
  );
}

const valuesOf = ({ name, owner, groups }: Agent) => ({
  name,
  ownerId: owner?.id ?? null,
  groupIds: groups.map(({ id }) => id),
});

export function EditAgent({ agent }: { agent: Agent }) {
  const [changes, change] = useSetState<AgentChanges>({});
  const params = { id: agent.id };
  return (
    <EditDialog
      title="Edit an agent"
      record={agent}
      valuesOf={valuesOf}
      edited={{ ...valuesOf(agent), ...changes }}
      read={() => invigil.call(routes.getAgent, { params })}
      save={(body) => invigil.call(routes.updateAgent, { params, body })}
    >
      <AgentFields agent={agent} onChange={change} />
    </EditDialog>
  );
}

export function RetireAgent({ agent: { id, name } }: { agent: Agent }) {
  return (
    <ActionDialog
      title="Retire this agent?"
      confirm="Retire"
      danger
      route={routes.retireAgent}
      parts={{ params: { id } }}
    >
      <Text size="sm">
        <Name>{name}</Name> is refused for good, and its waiting calls are cancelled. Its past calls
        stay in the history. No other agent can take its name.
      </Text>
    </ActionDialog>
  );
}

function AgentFields({ agent, onChange }: { agent?: Agent; onChange: (it: AgentChanges) => void }) {
  return (
    <>
      <NameField
        description={
          agent
            ? 'Rules that name it follow it through a rename. A wildcard that allows does not.'
            : 'Approvers see it beside each call.'
        }
        defaultValue={agent?.name}
        onChange={({ currentTarget }) => onChange({ name: currentTarget.value })}
      />
      {!agent?.host && (
        <PeoplePicker
          label="Owner"
          description="Its token ends if they are deactivated."
          maxValues={1}
          initial={agent?.owner ? [personChoice(agent.owner)] : []}
          onChange={(ids) => onChange({ ownerId: ids[0] ?? null })}
        />
      )}
      <GroupsPicker
        label="Groups"
        description="Rules can apply to the agents of a group."
        initial={agent?.groups.map(namedChoice) ?? []}
        onChange={(groupIds) => onChange({ groupIds })}
      />
    </>
  );
}
