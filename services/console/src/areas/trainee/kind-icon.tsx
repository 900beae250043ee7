import type { DrillSummary } from '@invigil/contracts';
import { ThemeIcon } from '@mantine/core';
import { KIND_ICONS } from '../../drills';

export function KindIcon({ kind }: { kind: DrillSummary['kind'] }) {
  const Icon = KIND_ICONS[kind];
  return (
    <ThemeIcon variant="light" size={40}>
      <Icon size={22} stroke={1.6} />
    </ThemeIcon>
  );
}
