import { hasRole, routes, STANDING_FAULTS } from '@invigil/contracts';
import { Badge, Button, NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { useDisclosure, useInputState } from '@mantine/hooks';
import { IconCertificate, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { type ItemOf, useAction, useList, useMe } from '../../api';
import {
  ConfirmDialog,
  Empty,
  Failure,
  PagedTable,
  PageHeader,
  RelativeTime,
  VisibleText,
} from '../../ui';

type Standing = ItemOf<typeof routes.listAgentStandings>;

export default function StandingPage() {
  const isAdmin = hasRole(useMe(), 'admin');
  const standings = useList(routes.listAgentStandings, {}, { every: 10_000 });
  const [isTying, tying] = useDisclosure();
  const [untying, setUntying] = useState<Standing>();
  return (
    <>
      <PageHeader
        title="Agents’ standing"
        description="An agent that is tied to an exam schedule writes freely only while its latest run is a recent pass."
      >
        {isAdmin && (
          <Button leftSection={<IconPlus size={16} />} onClick={tying.open}>
            Tie an agent
          </Button>
        )}
      </PageHeader>
      <PagedTable
        label="Tied agents"
        list={standings}
        rowKey={({ agentId }) => agentId}
        empty={
          <Empty title="No agent is tied to an exam" icon={IconCertificate}>
            An admin can tie an agent to an exam schedule. When the agent gets worse, its writes
            wait for an approver.
          </Empty>
        }
        columns={[
          { title: 'Agent', cell: ({ name }) => <VisibleText>{name}</VisibleText> },
          {
            title: 'Standing',
            cell: ({ fault }) => (
              <Badge color={fault ? 'red' : 'green'} miw="max-content">
                {fault ? 'Writes wait' : 'Trusted'}
              </Badge>
            ),
          },
          { title: 'Why', cell: (standing) => <Why {...standing} /> },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (standing) =>
              isAdmin && (
                <Button size="xs" variant="default" onClick={() => setUntying(standing)}>
                  Untie
                </Button>
              ),
          },
        ]}
      />
      {isTying && <TieDialog onClose={tying.close} />}
      {untying && <UntieDialog standing={untying} onClose={() => setUntying(undefined)} />}
    </>
  );
}

function Why({ fault, run }: Standing) {
  if (fault || !run) return STANDING_FAULTS[fault ?? 'no_run'];
  return (
    <>
      Its latest run passed, and stops counting <RelativeTime at={run.countsUntil} />.
    </>
  );
}

function TieDialog({ onClose }: { onClose: () => void }) {
  const agents = useList(routes.listAgents, {}, { all: true });
  const schedules = useList(routes.listExamSchedules, {}, { all: true });
  const [id, setId] = useInputState('');
  const [scheduleId, setScheduleId] = useInputState('');
  const [hours, setHours] = useState<string | number>(72);
  const tie = useAction(routes.tieAgent, onClose);
  const choices = (items: { id: string; name: string }[] = []) => [
    { value: '', label: 'Choose one' },
    ...items.map((item) => ({ value: item.id, label: item.name })),
  ];
  return (
    <ConfirmDialog
      title="Tie an agent to an exam"
      confirm="Tie"
      action={tie}
      onConfirm={() =>
        tie.mutate({ params: { id }, body: { scheduleId, maxAgeHours: Number(hours) } })
      }
      onClose={onClose}
    >
      <Stack gap="sm">
        <Failure error={agents.error ?? schedules.error} />
        <NativeSelect
          label="Agent"
          required
          data={choices(agents.data)}
          value={id}
          onChange={setId}
        />
        <NativeSelect
          label="Schedule"
          required
          data={choices(schedules.data)}
          value={scheduleId}
          onChange={setScheduleId}
        />
        <NumberInput
          label="Hours for which a pass counts"
          required
          hideControls
          min={1}
          value={hours}
          onChange={setHours}
        />
      </Stack>
    </ConfirmDialog>
  );
}

function UntieDialog({ standing, onClose }: { standing: Standing; onClose: () => void }) {
  const untie = useAction(routes.untieAgent, onClose);
  return (
    <ConfirmDialog
      title="Untie the agent"
      confirm="Untie"
      action={untie}
      onConfirm={() => untie.mutate({ params: { id: standing.agentId } })}
      onClose={onClose}
    >
      <Text size="sm">
        The gate will no longer look at the exams of <VisibleText>{standing.name}</VisibleText>.
      </Text>
    </ConfirmDialog>
  );
}
