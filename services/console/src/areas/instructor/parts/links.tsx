import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { VisibleText } from '../../../ui';

interface Props {
  to: string;
  search?: Record<string, string | undefined>;
  children: string;
}

export function TextLink({ to, search, children }: Props) {
  return (
    <Anchor size="sm" fw={600} renderRoot={(props) => <Link to={to} search={search} {...props} />}>
      <VisibleText>{children}</VisibleText>
    </Anchor>
  );
}

/** A row's first cell: a link, and a line about it. */
export function Named({ note, ...link }: Props & { note: string }) {
  return (
    <>
      <TextLink {...link} />
      <Text size="xs" c="dimmed" lineClamp={2} maw="36rem">
        <VisibleText>{note}</VisibleText>
      </Text>
    </>
  );
}
