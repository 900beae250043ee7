import { Box, Card, Group, Text } from '@mantine/core';
import { type Detection, QUADRANTS, quadrantOf, SHARP } from './quadrants';

const DIMMED = 'var(--mantine-color-dimmed)';

/** Lengths are percentages, so that the plot fills any width while its text keeps its size. */
export function Plot({ people }: { people: (Detection & { name: string })[] }) {
  const reach = (of: (person: Detection) => number, least: number) =>
    people.reduce((most, person) => Math.max(most, Math.abs(of(person)) * 1.25), least);
  const width = reach(({ criterion }) => criterion, 1.25);
  const height = reach(({ dPrime }) => dPrime - SHARP, 2.25);
  const x = (criterion: number) => `${50 + (50 * criterion) / width}%`;
  const y = (dPrime: number) => `${50 - (50 * (dPrime - SHARP)) / height}%`;

  // An inbox has few possible results, so many people share a spot.
  const spots = new Map<string, Detection & { names: string[] }>();
  for (const { dPrime, criterion, name } of people) {
    const key = `${dPrime} ${criterion}`;
    const spot = spots.get(key) ?? { dPrime, criterion, names: [] };
    spot.names.push(name);
    spots.set(key, spot);
  }

  return (
    <Card padding="md">
      <Text size="xs" c="dimmed" mb={6}>
        ↑ Sensitivity (d′): tells pretexts from real messages
      </Text>
      <Box pl={22} pb={22}>
        <svg
          role="img"
          aria-label="Sensitivity against bias. The table below lists each person."
          width="100%"
          height={380}
          fontSize={12}
          style={{ display: 'block', overflow: 'visible' }}
        >
          <rect
            x="50%"
            y="50%"
            width="50%"
            height="50%"
            fill="var(--mantine-color-orange-6)"
            opacity={0.1}
          />
          <rect width="100%" height="100%" fill="none" stroke="var(--line)" />
          <line x1="50%" x2="50%" y2="100%" stroke={DIMMED} strokeDasharray="4 4" />
          <line y1="50%" y2="50%" x2="100%" stroke={DIMMED} strokeDasharray="4 4" />
          {ticksWithin(width).map((tick) => (
            <text key={tick} x={x(tick)} y="100%" dy={16} textAnchor="middle" fill={DIMMED}>
              {tick}
            </text>
          ))}
          {ticksWithin(height).map((tick) => (
            <text key={tick} x={-8} y={y(tick + SHARP)} dy={4} textAnchor="end" fill={DIMMED}>
              {tick + SHARP}
            </text>
          ))}
          {QUADRANTS.map(({ name }, index) => (
            <text
              key={name}
              x={index % 2 ? '98%' : '2%'}
              y={index < 2 ? '6%' : '97%'}
              textAnchor={index % 2 ? 'end' : 'start'}
              fontWeight={600}
              fill="currentColor"
            >
              {name}
            </text>
          ))}
          {[...spots].map(([key, { names, ...spot }]) => (
            <g key={key}>
              <title>{names.slice(0, 20).join(', ')}</title>
              <circle
                cx={x(spot.criterion)}
                cy={y(spot.dPrime)}
                r={names.length > 1 ? 12 : 7}
                stroke="var(--mantine-color-body)"
                strokeWidth={1.5}
                fill={`var(--mantine-color-${quadrantOf(spot).id === 'trusting' ? 'orange-8' : 'brand-6'})`}
              />
              {names.length > 1 && (
                <text
                  x={x(spot.criterion)}
                  y={y(spot.dPrime)}
                  dy={4}
                  textAnchor="middle"
                  fill="white"
                  fontWeight={600}
                >
                  {names.length}
                </text>
              )}
            </g>
          ))}
        </svg>
      </Box>
      <Group justify="space-between" fz="xs" c="dimmed" pl={22} gap={4}>
        <span>← Quick to report</span>
        <span>Bias</span>
        <span>Slow to report →</span>
      </Group>
    </Card>
  );
}

function ticksWithin(reach: number): number[] {
  const last = Math.floor(reach);
  return Array.from({ length: 2 * last + 1 }, (_, index) => index - last);
}
