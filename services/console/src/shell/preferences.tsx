import {
  ActionIcon,
  Button,
  Group,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { IconLanguage, IconMoon, IconSun } from '@tabler/icons-react';
import { messages, useChosenLanguage } from '../language/language';

const useText = messages({
  en: { light: 'Use light colours', dark: 'Use dark colours' },
  id: { light: 'Gunakan warna terang', dark: 'Gunakan warna gelap' },
});

export function Preferences() {
  const text = useText();
  const { language, choose } = useChosenLanguage();
  const { setColorScheme } = useMantineColorScheme();
  const otherScheme = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  const other = language === 'en' ? 'id' : 'en';
  return (
    <Group gap={2} wrap="nowrap">
      <Button
        variant="subtle"
        color="gray"
        px="xs"
        fw={500}
        lang={other}
        leftSection={<IconLanguage size={18} />}
        onClick={() => choose(other)}
      >
        {other === 'id' ? 'Indonesia' : 'English'}
      </Button>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={36}
        aria-label={text[otherScheme]}
        onClick={() => setColorScheme(otherScheme)}
      >
        {otherScheme === 'dark' ? <IconMoon size={18} /> : <IconSun size={18} />}
      </ActionIcon>
    </Group>
  );
}
