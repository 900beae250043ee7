import { securityEvent } from '@invigil/contracts';
import { Badge, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { z } from 'zod';
import { DataTable, Verbatim, VisibleText } from '../../ui';

export const eventPage = z.object({
  events: z.array(securityEvent),
  total: z.int(),
  nextPage: z.int().nullable(),
});

/** Narrowing a page that has been fetched costs no tool call. */
export function Events({ page, cited }: { page: z.infer<typeof eventPage>; cited: string[] }) {
  const [wanted, setWanted] = useState('');
  if (page.total === 0) return <Text size="sm">No event matches.</Text>;
  const rows = page.events
    .map((event, at) => ({ event, at, text: JSON.stringify(event, null, 2) }))
    .filter(({ text }) => text.toLowerCase().includes(wanted.trim().toLowerCase()));
  return (
    <>
      <TextInput
        label="Find in these events"
        description={`Showing ${rows.length} of the ${page.total} that match.`}
        value={wanted}
        onChange={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      <DataTable
        label="Events"
        rows={rows}
        rowKey={({ at }) => String(at)}
        columns={[
          {
            title: 'Time',
            cell: ({ event }) => (
              <>
                <Text size="sm">
                  <VisibleText>{event.timestamp ?? '–'}</VisibleText>
                </Text>
                {cited.includes(event.id) && <Badge color="orange">In the finding</Badge>}
              </>
            ),
          },
          { title: 'Actor', cell: ({ event }) => <VisibleText>{event.actor}</VisibleText> },
          { title: 'Source', cell: ({ event }) => <VisibleText>{event.source}</VisibleText> },
          {
            title: 'Event type',
            cell: ({ event }) => <VisibleText>{event.event_type}</VisibleText>,
          },
          {
            title: 'What happened',
            cell: ({ event, text }) => (
              <details>
                <summary>
                  <VisibleText>{`${event.action} ${event.target}`.trim() || 'Details'}</VisibleText>
                </summary>
                <Verbatim>{text}</Verbatim>
              </details>
            ),
          },
        ]}
      />
    </>
  );
}
