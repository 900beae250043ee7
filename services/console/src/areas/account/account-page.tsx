import { Stack } from '@mantine/core';
import { useMe } from '../../api';
import { messages } from '../../language';
import { PageHeader, VisibleText } from '../../ui';
import { ChangePassword } from './change-password';
import { Tokens } from './tokens';

const useText = messages({ en: { title: 'Your account' }, id: { title: 'Akun Anda' } });

export default function AccountPage() {
  const { name } = useMe();
  return (
    <>
      <PageHeader title={useText().title} description={<VisibleText>{name}</VisibleText>} />
      <Stack gap="xl">
        <ChangePassword />
        <Tokens />
      </Stack>
    </>
  );
}
