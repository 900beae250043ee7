import type { Reply } from '@invigil/client';
import { routes } from '@invigil/contracts';
import { Checkbox, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useAction } from '../../api';
import { ConfirmDialog, RelativeTime, SecretDialog } from '../../ui';
import { Name } from './name';
import type { PersonProps } from './person';

export function LinkDialog({ person: { id, name }, onClose }: PersonProps) {
  const [mail, setMail] = useInputState(true);
  const create = useAction(routes.createLink);
  if (create.data) return <NewLink link={create.data} name={name} onClose={onClose} />;
  return (
    <ConfirmDialog
      title="Make a password link"
      confirm="Make link"
      action={create}
      onConfirm={() => create.mutate({ params: { id }, body: { mail } })}
      onClose={onClose}
    >
      <Text size="sm">
        With it, <Name>{name}</Name> chooses a password and is signed in. Earlier links stop
        working.
      </Text>
      <Checkbox
        label="Mail it too, if the server has mail set up"
        radius="sm"
        checked={mail}
        onChange={setMail}
      />
    </ConfirmDialog>
  );
}

interface NewLinkProps {
  link: Reply<typeof routes.createLink>;
  name: string;
  onClose: () => void;
}

export function NewLink({ link, name, onClose }: NewLinkProps) {
  return (
    <SecretDialog title="Pass this link on" secret={link.url} onClose={onClose}>
      Whoever has it can sign in as <Name>{name}</Name>. It works once, and expires{' '}
      <RelativeTime at={link.expiresAt} />.
    </SecretDialog>
  );
}
