import type { ContentKind } from '@invigil/contracts';
import { Group } from '@mantine/core';
import { IconShieldSearch } from '@tabler/icons-react';
import { KIND_ICONS, useVocabulary } from '../../../drills';

export function useKindNames(): Record<ContentKind, string> {
  return { ...useVocabulary().kinds, scenario: 'Exam scenario' };
}

export function Kind({ kind }: { kind: ContentKind }) {
  const Icon = kind === 'scenario' ? IconShieldSearch : KIND_ICONS[kind];
  return (
    <Group component="span" gap={6} wrap="nowrap" fz="sm" miw="max-content">
      <Icon size={16} stroke={1.75} aria-hidden />
      {useKindNames()[kind]}
    </Group>
  );
}
