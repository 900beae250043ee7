import { Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { messages } from '../language';
import { PageHeader } from '../ui/page-header';

const useText = messages({
  en: {
    notFound: {
      title: 'Page not found',
      description: 'Nothing is at this address. The link may be old, or mistyped.',
    },
    forbidden: {
      title: 'Not for your role',
      description: 'An admin can give you the role that this page needs.',
    },
    crashed: {
      title: 'This page stopped working',
      description: 'What you had already sent is saved. Reloading usually mends it.',
    },
    home: 'Go to your start page',
    reload: 'Reload',
  },
  id: {
    notFound: {
      title: 'Halaman tidak ditemukan',
      description:
        'Tidak ada apa pun di alamat ini. Tautannya mungkin sudah lama atau salah ketik.',
    },
    forbidden: {
      title: 'Bukan untuk peran Anda',
      description: 'Admin dapat memberi Anda peran yang diperlukan halaman ini.',
    },
    crashed: {
      title: 'Halaman ini berhenti bekerja',
      description: 'Yang sudah Anda kirim tetap tersimpan. Biasanya cukup dimuat ulang.',
    },
    home: 'Ke halaman awal',
    reload: 'Muat ulang',
  },
});

export function NotFound() {
  return <WayHome reason="notFound" />;
}

export function Forbidden() {
  return <WayHome reason="forbidden" />;
}

/** Also shown when an upgrade has replaced the files that an open tab asks for. */
export function Crashed() {
  const text = useText();
  return (
    <div role="alert">
      <PageHeader {...text.crashed} />
      <Button onClick={() => location.reload()}>{text.reload}</Button>
    </div>
  );
}

function WayHome({ reason }: { reason: 'notFound' | 'forbidden' }) {
  const text = useText();
  return (
    <>
      <PageHeader {...text[reason]} />
      <Button component={Link} to="/">
        {text.home}
      </Button>
    </>
  );
}
