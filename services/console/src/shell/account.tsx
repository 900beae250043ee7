import { routes } from '@invigil/contracts';
import { ActionIcon, Avatar, Divider, Group, NavLink, Tooltip } from '@mantine/core';
import { IconLogout } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { invigil, useMe } from '../api';
import { messages } from '../language';
import { Failure } from '../ui/states';

const useText = messages({
  en: {
    account: 'Your account',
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
    account: 'Akun Anda',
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

export function Account({ onChoose }: { onChoose: () => void }) {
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
      <Group p="xs" gap={4} wrap="nowrap">
        <NavLink
          component={Link}
          to="/account"
          title={text.account}
          label={name}
          description={roles.map((role) => text.roles[role]).join(', ')}
          leftSection={<Avatar name={name} color="brand" size={34} aria-hidden />}
          noWrap
          flex={1}
          miw={0}
          px={6}
          py={4}
          onClick={onChoose}
        />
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
