import { routes } from '@invigil/contracts';
import { Alert, Button, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { codeOf, useAction } from '../api';
import { messages } from '../language';
import { PageHeader } from '../ui/page-header';
import { Failure } from '../ui/states';

const useText = messages({
  en: {
    signIn: 'Sign in',
    hint: 'Forgotten your password? An admin can set a new one.',
    email: 'Email',
    password: 'Password',
    reveal: 'Show what I typed',
    wrong: 'That address and password do not match.',
  },
  id: {
    signIn: 'Masuk',
    hint: 'Lupa kata sandi? Admin dapat membuatkan yang baru.',
    email: 'Email',
    password: 'Kata sandi',
    reveal: 'Tampilkan ketikan saya',
    wrong: 'Alamat email dan kata sandi tidak cocok.',
  },
});

export function SignIn() {
  const text = useText();
  const form = useForm({ initialValues: { email: '', password: '' } });
  const login = useAction(routes.login);
  const isWrong = ['wrong_credentials', 'invalid_request'].includes(codeOf(login.error) ?? '');
  return (
    <form onSubmit={form.onSubmit((body) => login.mutate({ body }))}>
      <PageHeader title={text.signIn} />
      <Stack>
        <TextInput
          label={text.email}
          size="md"
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          required
          withAsterisk={false}
          autoFocus
          {...form.getInputProps('email')}
        />
        <PasswordInput
          label={text.password}
          size="md"
          autoComplete="current-password"
          required
          withAsterisk={false}
          visibilityToggleButtonProps={{ 'aria-label': text.reveal }}
          {...form.getInputProps('password')}
        />
        {isWrong ? <Alert color="red">{text.wrong}</Alert> : <Failure error={login.error} />}
        <Button type="submit" size="md" mt="xs" loading={login.isPending}>
          {text.signIn}
        </Button>
        <Text size="sm" c="dimmed">
          {text.hint}
        </Text>
      </Stack>
    </form>
  );
}
