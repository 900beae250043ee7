import { routes, type ServiceName } from '@invigil/contracts';
import { Badge, Card, Group, SimpleGrid, Text } from '@mantine/core';
import { useRoute } from '../../api';
import { Loaded } from '../../ui';

const JOBS: Record<ServiceName, string> = {
  identity: 'People, agents and sign-in',
  content: 'Drills and exam scenarios',
  scoring: 'Attempts, exams and grades',
  judging: 'The gate, and calls to models',
  risk: 'Progress, assignments and reports',
  notify: 'Webhooks, Slack and mail',
};

const MODES = {
  embedded: 'All services run in one process.',
  split: 'Each service runs by itself, and events travel through Kafka.',
};

export function Services() {
  const state = useRoute(routes.getServices, {}, { every: 10_000 });
  return (
    <Loaded query={state}>
      {({ mode, services }) => (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2, lg: 3 }} spacing="sm">
            {services.map(({ name, ready, problem }) => (
              <Card key={name} padding="md" role="group" aria-label={name}>
                <Group justify="space-between">
                  <Text fw={600} tt="capitalize">
                    {name}
                  </Text>
                  <Badge color={ready ? 'green' : 'red'}>{ready ? 'Ready' : 'Down'}</Badge>
                </Group>
                <Text size="sm" c={ready ? 'dimmed' : 'red'}>
                  {problem ?? JOBS[name]}
                </Text>
              </Card>
            ))}
          </SimpleGrid>
          <Text size="sm" c="dimmed" mt="sm">
            {MODES[mode]}
          </Text>
        </>
      )}
    </Loaded>
  );
}
