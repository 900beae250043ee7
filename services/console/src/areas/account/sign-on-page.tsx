import { Alert, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { messages } from '../../language';
import { Refusal } from '../../shell/refusal';
import { destination, finishSignOn } from '../../shell/sign-on';
import { Loading, PageHeader } from '../../ui';

const useText = messages({
  en: {
    failed: 'You are not signed in',
    notBegun: 'This sign-on was begun in another tab, or is already over.',
    back: 'Back to sign-in',
  },
  id: {
    failed: 'Anda belum masuk',
    notBegun: 'Proses masuk ini dimulai di tab lain, atau sudah selesai.',
    back: 'Kembali ke halaman masuk',
  },
});

export default function SignOnPage() {
  const text = useText();
  // The provider's code works once.
  const { data: isLeaving, error } = useQuery({
    queryKey: ['sign-on'],
    queryFn: finishSignOn,
    retry: false,
    staleTime: 'static',
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  if (!error && isLeaving !== false) return <Loading />;
  return (
    <>
      <PageHeader title={text.failed} />
      {error ? <Refusal error={error} /> : <Alert color="red">{text.notBegun}</Alert>}
      <Button component="a" href={destination()} size="md" mt="lg" fullWidth>
        {text.back}
      </Button>
    </>
  );
}
