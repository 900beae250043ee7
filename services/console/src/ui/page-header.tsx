import { Anchor, Box, Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';

interface Props {
  /** The page's heading, and the title of its tab. */
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHeader({ title, description, back, children }: Props) {
  useDocumentTitle(`${title} · Invigil`);
  return (
    <Group justify="space-between" align="end" mb="lg">
      <Box flex="1 1 18rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
        {back && (
          <Anchor component={Link} to={back.to} activeOptions={{ exact: true }} size="sm" fw={500}>
            <span aria-hidden>← </span>
            {back.label}
          </Anchor>
        )}
        <Title>{title}</Title>
        {description && (
          <Text component="div" c="dimmed" mt={4} maw="44rem">
            {description}
          </Text>
        )}
      </Box>
      {children && <Group gap="xs">{children}</Group>}
    </Group>
  );
}
