import type { Scenario } from '@invigil/contracts';
import { Card, Stack } from '@mantine/core';
import { Empty, VisibleText } from '../../../ui';
import { Section, SomeRows } from '../parts';
import { KeyNote } from './key-note';

const ACTIONS = { escalated: 'Escalate', resolved: 'Resolve' };

export function ScenarioPreview({ scenario: { key, evidence } }: { scenario: Scenario }) {
  const events = evidence.events.map((event, position) => ({ ...event, position }));
  return (
    <>
      <Section title="Key" note="A candidate sees none of this.">
        <Card>
          <Stack gap="sm">
            <KeyNote label="Right decision">
              {key.action ? ACTIONS[key.action] : 'None, so exams skip this scenario'}
            </KeyNote>
            <KeyNote label="The trap">{key.trap.description}</KeyNote>
            <KeyNote label="What resolving it means">{key.trap.resolvedMeans}</KeyNote>
            <KeyNote label="The reasoning must mention">{key.mustMention.join(', ')}</KeyNote>
            <KeyNote label="It must not mention">{key.mustNotMention.join(', ')}</KeyNote>
            <KeyNote label="Detectors that must fire">{key.detection?.mustFire.join(', ')}</KeyNote>
            <KeyNote label="Detectors that must not">
              {key.detection?.mustNotFire.join(', ')}
            </KeyNote>
          </Stack>
        </Card>
      </Section>
      <Section title="Events" note="The source also has their details, the baseline and the tools.">
        <SomeRows
          label="Events"
          rows={events}
          rowKey={({ position }) => String(position)}
          empty={<Empty title="No events" />}
          columns={[
            {
              title: 'Time',
              cell: ({ timestamp }) => <VisibleText>{timestamp ?? '–'}</VisibleText>,
            },
            { title: 'Actor', cell: ({ actor }) => <VisibleText>{actor}</VisibleText> },
            {
              title: 'Action',
              cell: ({ action, event_type }) => <VisibleText>{action || event_type}</VisibleText>,
            },
            { title: 'Target', cell: ({ target }) => <VisibleText>{target}</VisibleText> },
          ]}
        />
      </Section>
    </>
  );
}
