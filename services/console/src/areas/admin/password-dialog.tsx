import { routes } from '@invigil/contracts';
import { PasswordInput, type PasswordInputProps, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useAction } from '../../api';
import { announce, ConfirmDialog, VisibleText } from '../../ui';

interface Props {
  person: { id: string; name: string };
  onClose: () => void;
}

export function PasswordDialog({ person: { id, name }, onClose }: Props) {
  const [password, setPassword] = useInputState('');
  const update = useAction(routes.updateUser, () => {
    announce('The password is set.');
    onClose();
  });
  return (
    <ConfirmDialog
      title="Set a password"
      confirm="Save"
      action={update}
      onConfirm={() => update.mutate({ params: { id }, body: { password } })}
      onClose={onClose}
    >
      <Text size="sm">
        This signs{' '}
        <b>
          <VisibleText>{name}</VisibleText>
        </b>{' '}
        out everywhere.
      </Text>
      <NewPassword data-autofocus value={password} onChange={setPassword} />
    </ConfirmDialog>
  );
}

export function NewPassword(props: PasswordInputProps) {
  return (
    <PasswordInput
      label="Password"
      description="At least 8 characters."
      required
      minLength={8}
      autoComplete="new-password"
      visibilityToggleButtonProps={{ 'aria-label': 'Show what I typed' }}
      {...props}
    />
  );
}
