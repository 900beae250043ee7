import { Box } from '@mantine/core';
import { VisibleText } from './visible-text';

/** A command, a file or JSON, whole: it wraps and never scrolls, so no part of it is out of sight. */
export function Verbatim({ children }: { children: string }) {
  return (
    <Box
      ff="monospace"
      fz={13}
      px="sm"
      py={8}
      mih={36}
      bdrs="sm"
      bg="var(--page)"
      bd="1px solid var(--line)"
      style={{ fontVariantLigatures: 'none', tabSize: 4 }}
    >
      <VisibleText>{children}</VisibleText>
    </Box>
  );
}
