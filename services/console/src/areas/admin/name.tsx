import { Text } from '@mantine/core';
import { VisibleText } from '../../ui';

export function Name({ children }: { children: string }) {
  return (
    <Text span inherit fw={600}>
      <VisibleText>{children}</VisibleText>
    </Text>
  );
}
