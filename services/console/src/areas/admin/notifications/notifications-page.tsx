import { type NoticeDelivery, type NoticeDestination, routes } from '@invigil/contracts';
import { Alert, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconBellRinging, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useAction, useList } from '../../../api';
import { Empty, Failure, PagedTable, PageHeader, VisibleText } from '../../../ui';
import { Name } from '../name';
import { Deliveries } from './deliveries';
import { AddDestination, EditDestination, RemoveDestination } from './destination-dialogs';
import { CHANNELS, NOTICES } from './wording';

export default function NotificationsPage() {
  const destinations = useList(routes.listDestinations, {}, { all: true });
  const [isAdding, adding] = useDisclosure();
  const [editing, setEditing] = useState<NoticeDestination>();
  const [removing, setRemoving] = useState<NoticeDestination>();
  const test = useAction(routes.testDestination);
  const testMail = useAction(routes.testMail);
  const latest = test.submittedAt > testMail.submittedAt ? test : testMail;

  return (
    <>
      <PageHeader
        title="Notifications"
        description="Where Invigil reports waiting approvals, exam regressions and due assignments, besides mailing the people concerned."
      >
        <Button variant="default" loading={testMail.isPending} onClick={() => testMail.mutate({})}>
          Mail me a test
        </Button>
        <Button leftSection={<IconPlus size={16} />} onClick={adding.open}>
          Add destination
        </Button>
      </PageHeader>
      <Stack>
        <Failure error={latest.error} />
        {latest.data && <TestOutcome delivery={latest.data} />}
        <PagedTable
          label="Destinations"
          list={destinations}
          rowKey={({ id }) => id}
          empty={
            <Empty title="No destinations yet" icon={IconBellRinging}>
              Add a Slack channel, so that approvers hear when an agent is waiting, or a webhook for
              your own systems.
            </Empty>
          }
          columns={[
            {
              title: 'Destination',
              cell: ({ name, kind, origin }) => (
                <>
                  <Name>{name}</Name>
                  <Text size="xs" c="dimmed">
                    {CHANNELS[kind]} · {origin}
                  </Text>
                </>
              ),
            },
            {
              title: 'Told of',
              cell: ({ topics }) => (
                <Group gap={4}>
                  {topics.length === 0 && 'Nothing'}
                  {topics.map((topic) => (
                    <Badge key={topic}>{NOTICES[topic]}</Badge>
                  ))}
                </Group>
              ),
            },
            {
              title: 'Actions',
              kind: 'actions',
              cell: (destination) => (
                <Group gap="xs" justify="end" wrap="nowrap" miw="max-content">
                  <Button
                    size="xs"
                    variant="default"
                    loading={test.isPending && test.variables.params.id === destination.id}
                    onClick={() => test.mutate({ params: { id: destination.id } })}
                  >
                    Send a test
                  </Button>
                  <Button size="xs" variant="default" onClick={() => setEditing(destination)}>
                    Edit
                  </Button>
                  <Button size="xs" variant="default" onClick={() => setRemoving(destination)}>
                    Remove
                  </Button>
                </Group>
              ),
            },
          ]}
        />
        <Deliveries destinations={destinations.data ?? []} />
      </Stack>
      {isAdding && <AddDestination onClose={adding.close} />}
      {editing && <EditDestination destination={editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <RemoveDestination destination={removing} onClose={() => setRemoving(undefined)} />
      )}
    </>
  );
}

function TestOutcome({ delivery: { status, error } }: { delivery: NoticeDelivery }) {
  return status === 'sent' ? (
    <Alert color="green">The test was accepted.</Alert>
  ) : (
    <Alert color="red" title="The test did not arrive">
      <VisibleText>{error ?? ''}</VisibleText>
    </Alert>
  );
}
