import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A value under its name. */
export function Fact({ name, children }: { name: ReactNode; children: ReactNode }) {
  return (
    <Box component="dl" m={0} miw={0}>
      <Text component="dt" size="xs" fw={600} c="dimmed" mb={3}>
        {name}
      </Text>
      <Text component="dd" size="sm" m={0} style={{ overflowWrap: 'anywhere' }}>
        {children}
      </Text>
    </Box>
  );
}
