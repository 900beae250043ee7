import { routes } from '@invigil/contracts';
import { Badge, Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconRobot } from '@tabler/icons-react';
import { useState } from 'react';
import { useList } from '../../api';
import { Empty, PagedTable, PageHeader, RelativeTime } from '../../ui';
import { AddAgent, type Agent, RevokeToken, RotateToken } from './agent-tokens';
import { Name } from './name';

export default function AgentsPage() {
  const agents = useList(routes.listAgents, {});
  const [isAdding, adding] = useDisclosure();
  const [rotating, setRotating] = useState<Agent>();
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
            cell: ({ name }) => <Name>{name}</Name>,
          },
          {
            title: 'Token',
            cell: ({ hasToken }) =>
              hasToken ? <Badge color="green">Active</Badge> : <Badge color="gray">None</Badge>,
          },
          {
            title: 'Expires',
            cell: ({ hasToken, tokenExpiresAt }) =>
              tokenExpiresAt ? <RelativeTime at={tokenExpiresAt} /> : hasToken ? 'Never' : '–',
          },
          { title: 'Added', cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (agent) => (
              <Group gap="xs" justify="end" wrap="nowrap" miw="max-content">
                <Button size="xs" variant="default" onClick={() => setRotating(agent)}>
                  New token
                </Button>
                {agent.hasToken && (
                  <Button size="xs" variant="default" onClick={() => setRevoking(agent)}>
                    Revoke token
                  </Button>
                )}
              </Group>
            ),
          },
        ]}
      />
      {isAdding && <AddAgent onClose={adding.close} />}
      {rotating && <RotateToken agent={rotating} onClose={() => setRotating(undefined)} />}
      {revoking && <RevokeToken agent={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
