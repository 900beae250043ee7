import { decision as decisions, hasRole, routes, toolCallStatus } from '@invigil/contracts';
import { Group, Select, Text } from '@mantine/core';
import { useList, useMe } from '../../api';
import {
  AgentSelect,
  Empty,
  PagedTable,
  PageHeader,
  PageLink,
  RelativeTime,
  SearchFilter,
  useFilter,
  VisibleText,
} from '../../ui';
import { STATUS_LABELS, StatusBadge } from './badges';
import { gistOf, nameOf, triggerInWords } from './wording';

const FILTER_WIDTH = { base: '100%', xs: 200 };

export default function HistoryPage() {
  const [search] = useFilter('search');
  const [agentId, setAgentId] = useFilter('agent');
  const [decision, setDecision] = useFilter('decision', decisions.options);
  const [status, setStatus] = useFilter('status', toolCallStatus.options);
  const calls = useList(routes.listToolCalls, { query: { search, agentId, decision, status } });
  const maySeeAgents = hasRole(useMe(), 'approver');
  const filters = [
    { label: 'Decision', value: decision, onChange: setDecision, data: decisions.options },
    {
      label: 'Status',
      value: status,
      onChange: setStatus,
      data: Object.entries(STATUS_LABELS).map(([value, label]) => ({ value, label })),
    },
  ];
  return (
    <>
      <PageHeader
        title="Call history"
        description="The calls that the gate has ruled on, and that you may see."
      />
      <Group mb="md" gap="xs">
        <SearchFilter name="search" label="Search tools, arguments and reasons" />
        {maySeeAgents && (
          <AgentSelect
            aria-label="Agent"
            placeholder="Any agent"
            w={FILTER_WIDTH}
            value={agentId}
            onChange={setAgentId}
          />
        )}
        {filters.map(({ label, value, ...filter }) => (
          <Select
            key={label}
            {...filter}
            aria-label={label}
            placeholder={`Any ${label.toLowerCase()}`}
            value={value ?? null}
            w={FILTER_WIDTH}
            searchable
            clearable
            clearButtonProps={{ 'aria-label': `Clear ${label.toLowerCase()}` }}
          />
        ))}
      </Group>
      <PagedTable
        label="Calls"
        list={calls}
        empty={<Empty title="No calls match">Try another search, or fewer filters.</Empty>}
        columns={[
          {
            title: 'Call',
            cell: (call) => (
              <>
                <PageLink to={`/approvals/${call.id}`} fw={600}>
                  <VisibleText>{call.tool}</VisibleText>
                </PageLink>
                <Text size="xs" ff="monospace" maw="26rem">
                  <VisibleText>{gistOf(call)}</VisibleText>
                </Text>
              </>
            ),
          },
          { title: 'Asked by', cell: ({ agent }) => <VisibleText>{nameOf(agent)}</VisibleText> },
          {
            title: 'Why',
            cell: ({ trigger }) => <VisibleText>{triggerInWords(trigger)}</VisibleText>,
          },
          { title: 'Status', cell: (call) => <StatusBadge call={call} /> },
          { title: 'When', cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
        ]}
      />
    </>
  );
}
