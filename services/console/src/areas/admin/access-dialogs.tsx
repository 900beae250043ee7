import { routes } from '@invigil/contracts';
import { List, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useInputState } from '@mantine/hooks';
import { useAction } from '../../api';
import { announce, ConfirmDialog, NewPassword, VisibleText } from '../../ui';
import { Name } from './name';
import type { PersonProps } from './person';

const closingWith = (message: string, onClose: () => void) => () => {
  announce(message);
  onClose();
};

export function PasswordDialog({ person: { id, name }, onClose }: PersonProps) {
  const [password, setPassword] = useInputState('');
  const update = useAction(routes.updateUser, closingWith('The password is set.', onClose));
  return (
    <ConfirmDialog
      title="Set a password"
      confirm="Save"
      action={update}
      onConfirm={() => update.mutate({ params: { id }, body: { password } })}
      onClose={onClose}
    >
      <Text size="sm">
        This signs <Name>{name}</Name> out everywhere.
      </Text>
      <NewPassword data-autofocus value={password} onChange={setPassword} />
    </ConfirmDialog>
  );
}

export function UnlinkDialog({ person: { id, name }, onClose }: PersonProps) {
  const unlink = useAction(routes.unlinkSso, closingWith('Sign-on is unlinked.', onClose));
  return (
    <ConfirmDialog
      title="Unlink single sign-on?"
      confirm="Unlink"
      action={unlink}
      onConfirm={() => unlink.mutate({ params: { id } })}
      onClose={onClose}
    >
      <Text size="sm">
        Whoever next signs on with the address of <Name>{name}</Name> gets this account. Do this
        when the provider has given the same person a new identity.
      </Text>
    </ConfirmDialog>
  );
}

export function ActivationDialog({ person: { id, name, active }, onClose }: PersonProps) {
  const verb = active ? 'Deactivate' : 'Reactivate';
  const update = useAction(routes.updateUser, closingWith(`${verb}d.`, onClose));
  return (
    <ConfirmDialog
      title={`${verb} this person?`}
      confirm={verb}
      danger={active}
      action={update}
      onConfirm={() => update.mutate({ params: { id }, body: { active: !active } })}
      onClose={onClose}
    >
      <Text size="sm">
        <Name>{name}</Name>{' '}
        {active
          ? 'is signed out at once and cannot sign in again. Their results stay, and you can reactivate them.'
          : 'can sign in again, with the roles and groups that they had.'}
      </Text>
    </ConfirmDialog>
  );
}

export function EraseDialog({ person: { id, name, email }, onClose }: PersonProps) {
  const erase = useAction(routes.eraseUser, closingWith('The person is erased.', onClose));
  const form = useForm({
    initialValues: { typed: '' },
    validate: {
      typed: (typed) =>
        typed.trim().toLowerCase() === email ? null : 'That is not their address.',
    },
  });
  return (
    <ConfirmDialog
      title="Erase this person for good?"
      confirm="Erase"
      danger
      action={erase}
      onConfirm={form.onSubmit(() => erase.mutate({ params: { id } }))}
      onClose={onClose}
    >
      <List size="sm" spacing={4}>
        <List.Item>
          The account and personal data of <Name>{name}</Name> are deleted. This cannot be undone.
        </List.Item>
        <List.Item>The audit trail keeps their id, which no longer leads to a name.</List.Item>
        <List.Item>To end their access and keep their results, deactivate them instead.</List.Item>
      </List>
      <TextInput
        label="Type their address to confirm"
        description={<VisibleText>{email}</VisibleText>}
        autoComplete="off"
        autoCapitalize="none"
        data-autofocus
        {...form.getInputProps('typed')}
      />
    </ConfirmDialog>
  );
}
