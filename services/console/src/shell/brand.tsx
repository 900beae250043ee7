import { Group, Text } from '@mantine/core';
import mark from './mark.svg';

export function Brand() {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={mark} alt="" width={30} height={30} />
      <Text span ff="heading" fz={22} fw={600}>
        Invigil
      </Text>
    </Group>
  );
}
