import { Group, Progress, Text } from '@mantine/core';

/** A share from 0 to 1, or null where too few people stand behind it. */
export function Rate({ share, color = 'brand.6' }: { share: number | null; color?: string }) {
  if (share === null)
    return (
      <Text size="sm" c="dimmed">
        Withheld
      </Text>
    );
  return (
    <Group gap="xs" wrap="nowrap">
      <Progress aria-hidden value={100 * share} color={color} w={96} />
      <Text size="sm" w="2.6rem" ta="end">
        {Math.round(100 * share)}%
      </Text>
    </Group>
  );
}
