import { Box, Text } from '@mantine/core';
import { Words } from '../../../drills';

/** Something that only the key holds. It shows nothing where the author wrote nothing. */
export function KeyNote({
  label = 'In the review',
  children,
}: {
  label?: string;
  children: string | undefined;
}) {
  if (!children) return null;
  return (
    <Box pl="sm" style={{ borderInlineStart: '3px solid var(--mantine-color-brand-4)' }}>
      <Text size="xs" c="dimmed" fw={600}>
        {label}
      </Text>
      <Text size="sm">
        <Words>{children}</Words>
      </Text>
    </Box>
  );
}
