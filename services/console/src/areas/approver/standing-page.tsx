import { hasRole, routes, STANDING_FAULTS } from '@invigil/contracts';
import { NativeSelect, NumberInput, Stack, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { IconCertificate } from '@tabler/icons-react';
import { useState } from 'react';
import { type ItemOf, useList, useMe } from '../../api';
import {
  ActionDialog,
  AddButton,
  AgentSelect,
  Empty,
  Failure,
  namedChoice,
  PagedTable,
  PageHeader,
  PageLink,
  RelativeTime,
  RowButton,
  StateBadge,
  VisibleText,
} from '../../ui';
import { percent } from '../examiner/wording';

type Standing = ItemOf<typeof routes.listAgentStandings>;

export default function StandingPage() {
  const me = useMe();
  const isAdmin = hasRole(me, 'admin');
  const examLink = (to: string, text: string) =>
    hasRole(me, 'examiner') ? <PageLink to={to}>{text}</PageLink> : text;
  const standings = useList(routes.listAgentStandings, {}, { every: 10_000 });
  return (
    <>
      <PageHeader
        title="Agents’ standing"
        description="An agent that is tied to an exam schedule writes freely only while its latest run is a recent pass."
      >
        {isAdmin && <AddButton opens={<TieDialog />}>Tie an agent</AddButton>}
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
              <StateBadge
                label={fault ? 'Writes wait' : 'Trusted'}
                color={fault ? 'red' : 'green'}
              />
            ),
          },
          {
            title: 'Schedule',
            cell: ({ schedule }) =>
              schedule ? examLink(`/exams/schedules/${schedule.name}`, schedule.name) : 'Deleted',
            caption: ({ schedule }) =>
              schedule &&
              `Examines ${schedule.candidate}${schedule.namesAgent ? '' : ', which does not name this agent'}`,
          },
          {
            title: 'Run',
            cell: ({ run }) =>
              run
                ? examLink(`/exams/runs/${run.id}`, `${percent(run.accuracy ?? 0)} correct`)
                : 'None yet',
          },
          { title: 'Why', cell: (standing) => <Why {...standing} /> },
        ]}
        actions={(standing) =>
          isAdmin && <RowButton opens={<UntieDialog standing={standing} />}>Untie</RowButton>
        }
      />
    </>
  );
}

function Why({ fault, run }: Standing) {
  if (fault || !run) return STANDING_FAULTS[fault ?? 'no_run'];
  return (
    <>
      The run passed, and stops counting <RelativeTime at={run.countsUntil} />.
    </>
  );
}

function TieDialog() {
  const schedules = useList(routes.listExamSchedules, {}, { all: true });
  const [id, setId] = useState('');
  const [scheduleId, setScheduleId] = useInputState('');
  const [hours, setHours] = useState<string | number>(72);
  const choices = (schedules.data ?? []).map(namedChoice);
  return (
    <ActionDialog
      title="Tie an agent to an exam"
      confirm="Tie"
      route={routes.tieAgent}
      parts={{ params: { id }, body: { scheduleId, maxAgeHours: Number(hours) } }}
    >
      <Stack gap="sm">
        <Failure error={schedules.error} />
        <AgentSelect label="Agent" required value={id} onChange={(chosen) => setId(chosen ?? '')} />
        <NativeSelect
          label="Schedule"
          description="Its candidate must have this agent as its gated agent."
          required
          data={[{ value: '', label: 'Choose one' }, ...choices]}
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
    </ActionDialog>
  );
}

function UntieDialog({ standing }: { standing: Standing }) {
  return (
    <ActionDialog
      title="Untie the agent"
      confirm="Untie"
      route={routes.untieAgent}
      parts={{ params: { id: standing.agentId } }}
    >
      <Text size="sm">
        The gate will no longer look at the exams of <VisibleText>{standing.name}</VisibleText>.
      </Text>
    </ActionDialog>
  );
}
