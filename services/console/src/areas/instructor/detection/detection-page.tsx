import { routes } from '@invigil/contracts';
import { Badge, Button, Card, Grid, Group, Radio, Stack, Text } from '@mantine/core';
import { IconChartDots } from '@tabler/icons-react';
import { invigil, type ItemOf, useList } from '../../../api';
import { Empty, Loaded, PageHeader, useFilter } from '../../../ui';
import { counted, CsvButton, GroupFilter, Named, Section, SomeRows } from '../parts';
import { Plot } from './plot';
import { QUADRANTS, quadrantOf } from './quadrants';

type Person = ItemOf<typeof routes.getDetectionReport>;

export default function DetectionPage() {
  const query = { groupId: useFilter('group')[0] };
  const report = useList(routes.getDetectionReport, { query }, { all: true });
  return (
    <>
      <PageHeader
        title="Sensitivity and bias"
        description="A score hides two things: whether someone can tell a pretext from a real message, and how readily they report. Each needs a different lesson."
      >
        <GroupFilter />
        <CsvButton
          name="detection"
          read={() => invigil.call(routes.exportDetectionReport, { query })}
        />
      </PageHeader>
      <Loaded query={report}>
        {(people) =>
          people.length === 0 ? (
            <Empty title="Nobody has sorted an inbox yet" icon={IconChartDots}>
              Assign an inbox exercise. Each person who finishes it appears here.
            </Empty>
          ) : (
            <Report people={people} />
          )
        }
      </Loaded>
    </>
  );
}

function Report({ people }: { people: Person[] }) {
  const [chosen, choose] = useFilter(
    'quadrant',
    QUADRANTS.map(({ id }) => id),
  );
  const within = (id: string) => people.filter((person) => quadrantOf(person).id === id);
  const rows = (chosen ? within(chosen) : people).toSorted((a, b) => a.dPrime - b.dPrime);
  return (
    <>
      <Grid mb="xl">
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Plot people={people} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Stack gap="xs" h="100%">
            {QUADRANTS.map(({ id, name, meaning }) => (
              <Card
                key={id}
                component="label"
                padding="sm"
                flex="1 0 auto"
                style={{ cursor: 'pointer' }}
              >
                <Group gap="xs" mb={4}>
                  <Radio
                    name="quadrant"
                    size="xs"
                    checked={chosen === id}
                    onChange={() => choose(id)}
                  />
                  <Text fw={600} flex={1}>
                    {name}
                  </Text>
                  <Badge color={id === 'trusting' ? 'orange' : 'gray'}>
                    {counted(within(id).length, 'person', 'people')}
                  </Badge>
                </Group>
                <Text size="sm" c="dimmed">
                  {meaning}
                </Text>
              </Card>
            ))}
          </Stack>
        </Grid.Col>
      </Grid>
      <Section
        title="People"
        note="Least sensitive first. Each figure is a mean over the inboxes that count."
        actions={
          chosen && (
            <Button variant="default" onClick={() => choose(null)}>
              Show every quadrant
            </Button>
          )
        }
      >
        <SomeRows
          empty={<Empty title="Nobody is in this quadrant" />}
          label="Sensitivity and bias"
          rows={rows}
          rowKey={({ personId }) => personId}
          columns={[
            {
              title: 'Person',
              cell: ({ personId, name, email, maySeeKey }) => (
                <Named
                  to={`/programme/people/${personId}`}
                  note={maySeeKey ? `${email} · may see the key` : email}
                >
                  {name}
                </Named>
              ),
            },
            { title: 'Quadrant', cell: (person) => quadrantOf(person).name },
            { title: 'Sensitivity', kind: 'number', cell: ({ dPrime }) => dPrime.toFixed(2) },
            { title: 'Bias', kind: 'number', cell: ({ criterion }) => criterion.toFixed(2) },
            { title: 'Inboxes', kind: 'number', cell: ({ inboxes }) => inboxes },
          ]}
        />
      </Section>
    </>
  );
}
