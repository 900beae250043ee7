import { routes } from '@invigil/contracts';
import { ActionIcon, Avatar, Box, Divider, Group, Text, Tooltip } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { invigil, useMe } from '../api';
import { messages } from '../language';
import { Failure } from '../ui/states';

const useText = messages({
  en: {
    signOut: 'Sign out',
    roles: {
      trainee: 'Trainee',
      instructor: 'Instructor',
      analyst: 'Analyst',
      examiner: 'Examiner',
      approver: 'Approver',
      admin: 'Admin',
    },
  },
  id: {
    signOut: 'Keluar',
    roles: {
      trainee: 'Peserta',
      instructor: 'Instruktur',
      analyst: 'Analis',
      examiner: 'Penguji',
      approver: 'Penyetuju',
      admin: 'Admin',
    },
  },
});

export function Account() {
  const text = useText();
  const { name, roles } = useMe();
  const logout = useMutation({
    mutationFn: () => invigil.call(routes.logout),
    // Loading the page afresh leaves nothing of this person in its memory.
    onSuccess: () => location.assign('/'),
  });
  return (
    <>
      <Failure error={logout.error} />
      <Divider color="var(--line)" />
      <Group p="sm" gap="sm" wrap="nowrap">
        <Avatar name={name} color="brand" aria-hidden />
        <Box flex={1} miw={0}>
          <Text size="sm" fw={600} truncate>
            {name}
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {roles.map((role) => text.roles[role]).join(', ')}
          </Text>
        </Box>
        <Tooltip label={text.signOut}>
          <ActionIcon
            variant="subtle"
            color="gray"
            size={36}
            aria-label={text.signOut}
            loading={logout.isPending}
            onClick={() => logout.mutate()}
          >
            <IconLogout size={18} />
          </ActionIcon>
        </Tooltip>
      </Group>
    </>
  );
}
