import { UnreachableError } from '@invigil/client';
import { Alert, Button, Card, Center, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconInbox } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { messages } from '../language';

const useText = messages({
  en: {
    loading: 'Loading',
    retry: 'Try again',
    unreachable: 'The server does not answer. Check your connection.',
  },
  id: {
    loading: 'Memuat',
    retry: 'Coba lagi',
    unreachable: 'Server tidak menjawab. Periksa koneksi Anda.',
  },
});

export function Loading() {
  return (
    <Center py={64} role="status" aria-busy aria-label={useText().loading}>
      <Loader type="dots" />
    </Center>
  );
}

interface EmptyProps {
  title: string;
  icon?: Icon;
  /** What would fill it. */
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = IconInbox, children }: EmptyProps) {
  return (
    <Card py={40}>
      <Stack align="center" gap={6} ta="center">
        <ThemeIcon variant="light" size={44} radius="xl" mb={4}>
          <Icon size={24} stroke={1.5} />
        </ThemeIcon>
        <Text fw={600}>{title}</Text>
        {children && (
          <Text component="div" size="sm" c="dimmed" maw="28rem">
            {children}
          </Text>
        )}
      </Stack>
    </Card>
  );
}

/** Shows nothing while there is no error. */
export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }) {
  const text = useText();
  if (!error) return null;
  return (
    <Alert color="red" icon={<IconAlertTriangle size={18} />} style={{ overflowWrap: 'anywhere' }}>
      <Stack gap="xs" align="start">
        {error instanceof UnreachableError ? text.unreachable : error.message}
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {text.retry}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

interface LoadedProps<Data> {
  /** What `useRoute` or `useList` gave. */
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Loading, then the data. When reading it again fails, the failure stands above what was last read. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  if (data === undefined && !error) return <Loading />;
  return (
    <>
      {error && (
        <Stack mb="md">
          <Failure error={error} retry={refetch} />
        </Stack>
      )}
      {data !== undefined && children(data)}
    </>
  );
}
