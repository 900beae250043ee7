import { Button, Code, CopyButton, Group, Stack, Text } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import { Dialog } from '../../ui';

export function TokenDialog({ token, onClose }: { token: string; onClose: () => void }) {
  return (
    <Dialog title="Copy the token now" onClose={onClose}>
      <Stack>
        <Text size="sm">
          It is shown only this once. Give it to the agent as <Code>INVIGIL_TOKEN</Code>.
        </Text>
        <Code p="sm" fz="sm" style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
          {token}
        </Code>
        <Group justify="end" gap="xs">
          {/* Without HTTPS a browser lends no clipboard; one click still selects the whole token. */}
          {isSecureContext && (
            <CopyButton value={token}>
              {({ copied, copy }) => (
                <Button
                  variant="default"
                  data-autofocus
                  leftSection={copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
                  onClick={copy}
                >
                  {copied ? 'Copied' : 'Copy'}
                </Button>
              )}
            </CopyButton>
          )}
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
