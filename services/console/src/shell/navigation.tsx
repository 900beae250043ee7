import { Box, NavLink, Text } from '@mantine/core';
import { Link, useLocation } from '@tanstack/react-router';
import { useMe } from '../api';
import { useLanguage } from '../language';
import { labelIn, mayOpen } from './area';
import { areas } from './areas';

export function Navigation({ onChoose }: { onChoose: () => void }) {
  const me = useMe();
  const language = useLanguage();
  const { pathname } = useLocation();

  const sections = areas
    .map(({ title, pages }) => ({
      title: labelIn(language, title),
      entries: pages.flatMap((page) =>
        page.nav && mayOpen(me, page) ? [{ ...page.nav, path: page.path }] : [],
      ),
    }))
    .filter(({ entries }) => entries.length > 0);
  const [current] = sections
    .flatMap(({ entries }) => entries.map(({ path }) => path))
    .filter((path) => `${pathname}/`.startsWith(`${path}/`))
    .sort((a, b) => b.length - a.length);

  return sections.map(({ title, entries }) => (
    <Box key={title} role="group" aria-label={title} my="md">
      <Text size="xs" fw={600} c="dimmed" tt="uppercase" lts="0.06em" px="sm" mb={4}>
        {title}
      </Text>
      {entries.map(({ path, label, icon: Icon }) => (
        <NavLink
          key={path}
          component={Link}
          to={path}
          activeOptions={{ exact: true, includeSearch: false }}
          active={path === current}
          label={labelIn(language, label)}
          leftSection={<Icon size={18} stroke={1.75} />}
          py={6}
          onClick={onChoose}
        />
      ))}
    </Box>
  ));
}
