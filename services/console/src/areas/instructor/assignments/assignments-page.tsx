import { assignmentOrigin, routes } from '@invigil/contracts';
import { SegmentedControl } from '@mantine/core';
import { IconCalendarCheck } from '@tabler/icons-react';
import { useList } from '../../../api';
import { Empty, PagedTable, PageHeader, useFilter } from '../../../ui';
import { dayOf, Kind, Named } from '../parts';
import { AssignButton } from './assign-dialog';
import { useAudience } from './audience';
import { Completion, State } from './status';

const LISTS = {
  instructor: {
    label: 'By instructors',
    empty: 'Assign an exercise or a campaign to people or groups.',
  },
  follow_up: {
    label: 'Follow-ups',
    empty: 'An attempt that does not pass assigns another exercise on the same principle.',
  },
  retest: { label: 'Retests', empty: 'Passing a follow-up schedules a retest three weeks later.' },
};

export default function AssignmentsPage() {
  const [origin = 'instructor', setOrigin] = useFilter('origin', assignmentOrigin.options);
  const list = useList(routes.listAssignments, { query: { origin } });
  const audienceOf = useAudience();
  return (
    <>
      <PageHeader
        title="Assignments"
        description="Exercises and campaigns with a due date, and how far people are with them."
      >
        <AssignButton />
      </PageHeader>
      <SegmentedControl
        aria-label="Origin"
        mb="md"
        value={origin}
        onChange={setOrigin}
        data={Object.entries(LISTS).map(([value, { label }]) => ({ value, label }))}
      />
      <PagedTable
        label="Assignments"
        list={list}
        rowKey={({ id }) => id}
        empty={
          <Empty title="None yet" icon={IconCalendarCheck}>
            {LISTS[origin].empty}
          </Empty>
        }
        columns={[
          {
            title: 'Assignment',
            cell: (it) => (
              <Named to={`/programme/assignments/${it.id}`} note={audienceOf(it)}>
                {it.title}
              </Named>
            ),
          },
          { title: 'Kind', cell: ({ kind }) => <Kind kind={kind} /> },
          { title: 'State', cell: (it) => <State assignment={it} /> },
          { title: 'Due', cell: ({ dueAt }) => dayOf(dueAt) },
          { title: 'Progress', cell: (it) => <Completion assignment={it} /> },
        ]}
      />
    </>
  );
}
