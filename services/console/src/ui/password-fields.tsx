import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import { messages } from '../language';

const useText = messages({
  en: {
    password: 'Password',
    newPassword: 'New password',
    rule: 'At least 8 characters.',
    reveal: 'Show what I typed',
  },
  id: {
    password: 'Kata sandi',
    newPassword: 'Kata sandi baru',
    rule: 'Minimal 8 karakter.',
    reveal: 'Tampilkan ketikan saya',
  },
});

export function Password(props: PasswordInputProps) {
  const text = useText();
  return (
    <PasswordInput
      label={text.password}
      autoComplete="current-password"
      required
      withAsterisk={false}
      visibilityToggleButtonProps={{ 'aria-label': text.reveal }}
      {...props}
    />
  );
}

export function NewPassword(props: PasswordInputProps) {
  const text = useText();
  return (
    <Password
      label={text.newPassword}
      description={text.rule}
      minLength={8}
      autoComplete="new-password"
      {...props}
    />
  );
}
