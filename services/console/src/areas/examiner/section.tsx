import { Group, Title } from '@mantine/core';
import type { ReactNode } from 'react';

export function Section({
  title,
  control,
  children,
}: {
  title: string;
  control?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section aria-label={title}>
      <Group justify="space-between" mb="xs" gap="xs">
        <Title order={2}>{title}</Title>
        {control}
      </Group>
      {children}
    </section>
  );
}
