import type { ScenarioFinding } from '@invigil/contracts';
import { Card, SimpleGrid, Title } from '@mantine/core';
import { Fact, VisibleText } from '../../ui';

export function Finding({ finding }: { finding: ScenarioFinding }) {
  const { title, severity, detector, metadata } = finding;
  const facts = [
    ['Severity', severity],
    ['Detector', detector],
    ...Object.entries(metadata),
  ] as const;
  return (
    <Card component="section" aria-label="The finding">
      <Title order={2} mb="md">
        <VisibleText>{title || 'A finding with no title'}</VisibleText>
      </Title>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {facts.map(([name, value], at) => (
          <Fact key={at} name={<VisibleText>{name}</VisibleText>}>
            <VisibleText>
              {typeof value === 'string' ? value || '–' : JSON.stringify(value)}
            </VisibleText>
          </Fact>
        ))}
      </SimpleGrid>
    </Card>
  );
}
