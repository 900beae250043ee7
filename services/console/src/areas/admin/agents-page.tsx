import { routes } from '@invigil/contracts';
import { Badge, Button, Text, TextInput } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { IconPlus, IconRobot } from '@tabler/icons-react';
import { useState } from 'react';
import { type ItemOf, useAction, useList } from '../../api';
import { ConfirmDialog, Empty, PagedTable, PageHeader, RelativeTime, VisibleText } from '../../ui';
import { TokenDialog } from './token-dialog';

type Agent = ItemOf<typeof routes.listAgents>;

export default function AgentsPage() {
  const agents = useList(routes.listAgents, {});
  const [isAdding, adding] = useDisclosure();
  const [revoking, setRevoking] = useState<Agent>();
  return (
    <>
      <PageHeader
        title="Agents"
        description="Programs whose tool calls pass the gate. Each has a token of its own."
      >
        <Button leftSection={<IconPlus size={16} />} onClick={adding.open}>
          Add agent
        </Button>
      </PageHeader>
      <PagedTable
        label="Agents"
        list={agents}
        rowKey={({ id }) => id}
        empty={
          <Empty title="No agents yet" icon={IconRobot}>
            Add one to get the token with which it asks the gate.
          </Empty>
        }
        columns={[
          {
            title: 'Name',
            cell: ({ name }) => (
              <Text size="sm" fw={600}>
                <VisibleText>{name}</VisibleText>
              </Text>
            ),
          },
          {
            title: 'Token',
            cell: ({ hasToken }) =>
              hasToken ? <Badge color="green">Active</Badge> : <Badge color="gray">Revoked</Badge>,
          },
          { title: 'Added', cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (agent) =>
              agent.hasToken && (
                <Button size="xs" variant="default" onClick={() => setRevoking(agent)}>
                  Revoke token
                </Button>
              ),
          },
        ]}
      />
      {isAdding && <AddAgent onClose={adding.close} />}
      {revoking && <Revoke agent={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function AddAgent({ onClose }: { onClose: () => void }) {
  const [name, setName] = useInputState('');
  const create = useAction(routes.createAgent);
  if (create.data) return <TokenDialog token={create.data.token} onClose={onClose} />;
  return (
    <ConfirmDialog
      title="Add an agent"
      confirm="Add"
      action={create}
      onConfirm={() => create.mutate({ body: { name } })}
      onClose={onClose}
    >
      <TextInput
        label="Name"
        description="Approvers see it beside each call."
        required
        maxLength={200}
        data-autofocus
        value={name}
        onChange={setName}
      />
    </ConfirmDialog>
  );
}

function Revoke({ agent, onClose }: { agent: Agent; onClose: () => void }) {
  const revoke = useAction(routes.revokeAgent, onClose);
  return (
    <ConfirmDialog
      title="Revoke this token?"
      confirm="Revoke"
      danger
      action={revoke}
      onConfirm={() => revoke.mutate({ params: { id: agent.id } })}
      onClose={onClose}
    >
      <Text size="sm">
        <b>
          <VisibleText>{agent.name}</VisibleText>
        </b>{' '}
        is refused from now on. Its past calls stay in the history.
      </Text>
    </ConfirmDialog>
  );
}
