import { groupEffects, routes } from '@invigil/contracts';
import { List, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { invigil, type ItemOf, useList, useRoute } from '../../api';
import {
  ActionDialog,
  announce,
  Dialog,
  EditDialog,
  Failure,
  Loading,
  Name,
  NameField,
  VisibleText,
} from '../../ui';

type Group = ItemOf<typeof routes.listGroups>;

export function AddGroup() {
  const [name, setName] = useInputState('');
  return (
    <ActionDialog
      title="Add a group"
      confirm="Add"
      route={routes.createGroup}
      parts={{ body: { name } }}
    >
      <NameField value={name} onChange={setName} />
    </ActionDialog>
  );
}

export function RenameGroup({ group }: { group: Group }) {
  const [name, setName] = useInputState(group.name);
  const { id } = group;
  const title = 'Rename a group';
  return (
    <WithEffects title={title} change="rename" group={group}>
      {(effects) => (
        <EditDialog
          title={title}
          confirm="Rename"
          record={group.name}
          valuesOf={(named) => ({ name: named })}
          edited={{ name }}
          read={async () =>
            (await invigil.call(routes.listNames, { body: { ids: [id] } })).names[id]
          }
          save={async (_, body) => {
            await invigil.call(routes.renameGroup, { params: { id }, body });
            announce('The group is renamed.');
          }}
        >
          <NameField value={name} onChange={setName} />
          {effects}
        </EditDialog>
      )}
    </WithEffects>
  );
}

export function RemoveGroup({ group }: { group: Group }) {
  const title = 'Remove this group?';
  return (
    <WithEffects title={title} change="remove" group={group}>
      {(effects) => (
        <ActionDialog
          title={title}
          confirm="Remove"
          danger
          done="The group is removed."
          route={routes.removeGroup}
          parts={{ params: { id: group.id } }}
        >
          <Text size="sm">
            <Name>{group.name}</Name> goes for good. Its members keep their accounts and results.
          </Text>
          {effects}
        </ActionDialog>
      )}
    </WithEffects>
  );
}

interface Props {
  title: string;
  change: 'rename' | 'remove';
  group: Group;
  children: (effects: ReactNode) => ReactNode;
}

/** Holds a question back until it can say what the change affects. */
function WithEffects({ title, change, group, children }: Props) {
  const assigned = useList(
    routes.listAssignments,
    { query: { assignedTo: group.id } },
    { all: true },
  );
  const policy = useRoute(routes.getGatePolicy, {});
  const named = useRoute(routes.listGatePolicyGroups, {});
  if (!assigned.data || assigned.hasMore || !policy.data || !named.data) {
    const error = assigned.error ?? policy.error ?? named.error;
    return <Dialog title={title}>{error ? <Failure error={error} /> : <Loading />}</Dialog>;
  }
  const effects = groupEffects(change, group, {
    assignments: assigned.data,
    policy: policy.data,
    ...named.data,
  });
  return children(
    <List size="sm" spacing="xs" pr="md" aria-label="What this affects">
      {effects.map((effect) => (
        <List.Item key={effect}>
          <VisibleText>{effect}</VisibleText>
        </List.Item>
      ))}
    </List>,
  );
}
