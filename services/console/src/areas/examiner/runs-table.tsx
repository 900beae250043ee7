import type { ExamRun } from '@invigil/contracts';
import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { List } from '../../api';
import { type Column, PagedTable, RelativeTime } from '../../ui';
import { figureColumns } from './figure-columns';
import { RunBadge } from './run-badge';
import { titleOf } from './wording';

interface Props {
  runs: List<ExamRun>;
  empty: ReactNode;
  more?: Column<ExamRun>[];
}

export function RunsTable({ runs, empty, more = [] }: Props) {
  return (
    <PagedTable
      label="Runs"
      list={runs}
      rowKey={({ id }) => id}
      empty={empty}
      columns={[
        {
          title: 'Run',
          cell: (run) => (
            <>
              <Anchor component={Link} to={`/exams/runs/${run.id}`} size="sm" fw={600}>
                {titleOf(run)}
              </Anchor>
              <Text size="xs" c="dimmed">
                <RelativeTime at={run.createdAt} />
                {run.scheduleId && ', scheduled'}
                {run.rerunOf && ', a re-run'}
                {run.regrade && ', regraded'}
              </Text>
            </>
          ),
        },
        { title: 'Result', cell: (run) => <RunBadge run={run} /> },
        ...figureColumns<ExamRun>(({ figures }) => figures),
        ...more,
      ]}
    />
  );
}
