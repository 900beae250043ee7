import { ApiError, UnreachableError } from '@invigil/client';
import { Alert, Button, Card, Center, Loader, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertTriangle, IconInbox, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { codeOf } from '../api/connection';
import { hasMessage, useLanguage } from '../language';
import { faultOfField } from './field-names';

export function Loading() {
  const t = useTranslations('states');
  return (
    <Center py={64} role="status" aria-busy aria-label={t('loading')}>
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

/** Stands in for what the privacy setting hides. That is no fault, and trying again will not help. */
export function Hidden({ children }: { children: ReactNode }) {
  const t = useTranslations('states');
  return (
    <Alert role="note" color="gray" icon={<IconLock size={18} />} title={t('private')}>
      {children}
    </Alert>
  );
}

/** Shows nothing while there is no error. */
export function Failure({ error, retry }: { error: Error | null; retry?: () => unknown }) {
  const t = useTranslations('states');
  if (!error) return null;
  if (codeOf(error) === 'privacy')
    return (
      <Hidden>
        <Reason error={error} />
      </Hidden>
    );
  return (
    <Alert color="red" icon={<IconAlertTriangle size={18} />} style={{ overflowWrap: 'anywhere' }}>
      <Stack gap="xs" align="start">
        <Reason error={error} />
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {t('retry')}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

/** The server's own English names the particulars, so it is replaced only in other languages. */
function Reason({ error }: { error: Error }) {
  const t = useTranslations();
  const language = useLanguage();
  const code = codeOf(error);
  if (error instanceof UnreachableError) return t('states.unreachable');
  if (language === 'en') return detailOf(error);
  return hasMessage('problems', code)
    ? t(`problems.${code}`)
    : t('states.failed', { detail: detailOf(error) });
}

function detailOf(error: Error): string {
  const fields = error instanceof ApiError ? error.problem.fields : undefined;
  const faults = fields?.map(({ path, message }) => faultOfField(path.split('.'), message));
  return faults?.join(' ') ?? error.message;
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
      {data !== undefined && codeOf(error) !== 'privacy' && children(data)}
    </>
  );
}
