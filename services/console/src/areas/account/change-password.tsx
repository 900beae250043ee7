import { routes } from '@invigil/contracts';
import { Button, Card, Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useAction } from '../../api';
import { messages } from '../../language';
import { Refusal } from '../../shell/refusal';
import { announce, NewPassword, Password } from '../../ui';

const useText = messages({
  en: {
    title: 'Password',
    effect:
      'Changing it signs you out everywhere else, and ends your API tokens. If you only use single sign-on, you have none to change.',
    current: 'Current password',
    change: 'Change password',
    changed: 'Your password is changed.',
  },
  id: {
    title: 'Kata sandi',
    effect:
      'Jika diubah, Anda keluar dari semua perangkat lain dan token API Anda berakhir. Jika Anda hanya memakai SSO, tidak ada yang perlu diubah.',
    current: 'Kata sandi saat ini',
    change: 'Ubah kata sandi',
    changed: 'Kata sandi Anda sudah diubah.',
  },
});

export function ChangePassword() {
  const text = useText();
  const form = useForm({ initialValues: { currentPassword: '', password: '' } });
  const change = useAction(routes.changePassword, () => {
    form.reset();
    announce(text.changed);
  });
  return (
    <section>
      <Title order={2}>{text.title}</Title>
      <Text size="sm" c="dimmed" mb="sm" maw="44rem">
        {text.effect}
      </Text>
      <Card>
        <form onSubmit={form.onSubmit((body) => change.mutate({ body }))}>
          <Stack maw="24rem">
            <Password label={text.current} {...form.getInputProps('currentPassword')} />
            <NewPassword {...form.getInputProps('password')} />
            <Refusal error={change.error} />
            <Button type="submit" me="auto" loading={change.isPending}>
              {text.change}
            </Button>
          </Stack>
        </form>
      </Card>
    </section>
  );
}
