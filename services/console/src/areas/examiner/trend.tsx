import '@mantine/charts/styles.layer.css';
import type { ExamRun } from '@invigil/contracts';
import { LineChart } from '@mantine/charts';
import { Card, Title } from '@mantine/core';
import { moment, percent } from './wording';

/** An inconclusive run is left out: an outage is no fall in accuracy. */
export function Trend({ runs, passMark }: { runs: ExamRun[]; passMark: number | null }) {
  const points = runs
    .toReversed()
    .flatMap(({ figures, verdict, createdAt }) =>
      figures && verdict !== 'inconclusive'
        ? [{ at: moment(createdAt), accuracy: figures.accuracy, baseline: figures.baseline }]
        : [],
    );
  if (points.length < 2) return null;
  return (
    <Card>
      <Title order={2}>Trend</Title>
      <LineChart
        role="img"
        aria-label={`Accuracy over ${points.length} runs, which the table below lists`}
        h={260}
        data={points}
        dataKey="at"
        curveType="linear"
        withLegend
        lineChartProps={{ accessibilityLayer: false }}
        xAxisProps={{ padding: { left: 16, right: 16 } }}
        yAxisProps={{ domain: [0, 1] }}
        valueFormatter={percent}
        referenceLines={
          passMark === null
            ? []
            : [
                {
                  y: passMark,
                  label: 'Pass mark',
                  labelPosition: 'insideTopRight',
                  color: 'dimmed',
                },
              ]
        }
        series={[
          { name: 'accuracy', label: 'Accuracy', color: 'brand.6' },
          {
            name: 'baseline',
            label: 'Always escalating',
            color: 'orange.7',
            strokeDasharray: '4 4',
          },
        ]}
      />
    </Card>
  );
}
