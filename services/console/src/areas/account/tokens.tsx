import { routes } from '@invigil/contracts';
import { Badge, Box, Button, Group, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { type ItemOf, useAction, useList } from '../../api';
import { messages } from '../../language';
import { ConfirmDialog, PagedTable, RelativeTime, VisibleText } from '../../ui';
import { NewToken } from './new-token';

type Token = ItemOf<typeof routes.listMyTokens>;

const useText = messages({
  en: {
    title: 'Sign-ins and API tokens',
    description: 'Everything that can act as you. Revoke what you do not recognise.',
    add: 'New API token',
    name: 'Name',
    signIn: 'Sign-in',
    personal: 'API token',
    current: 'This browser',
    began: 'Began',
    ends: 'Ends',
    actions: 'Actions',
    revoke: 'Revoke',
    question: 'Revoke this access?',
    effect: 'Whatever uses it is refused from now on.',
  },
  id: {
    title: 'Sesi masuk dan token API',
    description: 'Semua yang dapat bertindak sebagai Anda. Cabut yang tidak Anda kenali.',
    add: 'Token API baru',
    name: 'Nama',
    signIn: 'Sesi masuk',
    personal: 'Token API',
    current: 'Peramban ini',
    began: 'Dimulai',
    ends: 'Berakhir',
    actions: 'Tindakan',
    revoke: 'Cabut',
    question: 'Cabut akses ini?',
    effect: 'Apa pun yang memakainya akan ditolak mulai sekarang.',
  },
});

export function Tokens() {
  const text = useText();
  const tokens = useList(routes.listMyTokens, {});
  const [isAdding, adding] = useDisclosure();
  const [revoking, setRevoking] = useState<Token>();
  return (
    <section>
      <Group justify="space-between" align="end" mb="sm">
        <Box>
          <Title order={2}>{text.title}</Title>
          <Text size="sm" c="dimmed">
            {text.description}
          </Text>
        </Box>
        <Button variant="default" leftSection={<IconPlus size={16} />} onClick={adding.open}>
          {text.add}
        </Button>
      </Group>
      <PagedTable
        label={text.title}
        list={tokens}
        rowKey={({ id }) => id}
        empty={null}
        columns={[
          {
            title: text.name,
            cell: ({ name, kind, current }) => (
              <Group gap="xs">
                <Text size="sm" fw={600}>
                  <VisibleText>{name ?? text.signIn}</VisibleText>
                </Text>
                {kind === 'personal' && <Badge color="blue">{text.personal}</Badge>}
                {current && <Badge>{text.current}</Badge>}
              </Group>
            ),
          },
          { title: text.began, cell: ({ createdAt }) => <RelativeTime at={createdAt} /> },
          {
            title: text.ends,
            cell: ({ expiresAt }) => expiresAt && <RelativeTime at={expiresAt} />,
          },
          {
            title: text.actions,
            kind: 'actions',
            cell: (token) =>
              !token.current && (
                <Button size="xs" variant="default" onClick={() => setRevoking(token)}>
                  {text.revoke}
                </Button>
              ),
          },
        ]}
      />
      {isAdding && <NewToken onClose={adding.close} />}
      {revoking && <Revoke token={revoking} onClose={() => setRevoking(undefined)} />}
    </section>
  );
}

function Revoke({ token: { id, name }, onClose }: { token: Token; onClose: () => void }) {
  const text = useText();
  const revoke = useAction(routes.revokeToken, onClose);
  return (
    <ConfirmDialog
      title={text.question}
      confirm={text.revoke}
      danger
      action={revoke}
      onConfirm={() => revoke.mutate({ params: { id } })}
      onClose={onClose}
    >
      <Text size="sm">
        <b>
          <VisibleText>{name ?? text.signIn}</VisibleText>
        </b>
        . {text.effect}
      </Text>
    </ConfirmDialog>
  );
}
