import type { GateRule } from '@invigil/contracts';
import { Box, Button, Card, Divider, Group, Stack, Text, Title } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Note, VisibleText } from '../../ui';
import { RuleForm, type SetAside } from './rule-form';
import { RuleSummary } from './rule-summary';
import type { Problem } from './use-problems';

interface Props {
  rules: GateRule[];
  problems: Problem[];
  onChange: (rules: GateRule[]) => void;
}

export function RuleList({ rules, problems, onChange }: Props) {
  const [open, setOpen] = useState<number>();
  const [setAside, putAside] = useState<(SetAside | undefined)[]>([]);
  const keptFor = (at: number) => ({
    value: setAside[at] ?? {},
    onChange: (value: SetAside) =>
      putAside(rules.map((_, it) => (it === at ? value : setAside[it]))),
  });
  const add = () => {
    onChange([...rules, { name: `rule-${rules.length + 1}`, action: 'ask' }]);
    setOpen(rules.length);
  };
  const remove = (at: number) => {
    onChange(rules.toSpliced(at, 1));
    putAside(setAside.toSpliced(at, 1));
    setOpen(undefined);
  };
  return (
    <Card>
      <Title order={2}>Rules</Title>
      <Note>Deny comes before ask, and ask before allow, in whatever order they stand.</Note>
      {rules.map((rule, at) => (
        <Box key={at} role="group" aria-label={`Rule ${at + 1}`}>
          <Divider my="sm" color="var(--line)" />
          <Stack gap="xs">
            <Group align="start" wrap="nowrap">
              <RuleSummary rule={rule} />
              <Button
                size="xs"
                variant="default"
                aria-expanded={open === at}
                onClick={() => setOpen(open === at ? undefined : at)}
              >
                {open === at ? 'Close' : 'Edit'}
              </Button>
            </Group>
            {open === at && (
              <>
                <RuleForm
                  rule={rule}
                  kept={keptFor(at)}
                  onChange={(changed) => onChange(rules.with(at, changed))}
                />
                <Button size="xs" variant="subtle" color="red" ms="auto" onClick={() => remove(at)}>
                  Remove rule
                </Button>
              </>
            )}
            {problems
              .filter(({ path }) => path[0] === 'rules' && path[1] === at)
              .map(({ message }, index) => (
                <Text key={index} size="sm" c="var(--mantine-color-error)" role="alert">
                  <VisibleText>{message}</VisibleText>
                </Text>
              ))}
          </Stack>
        </Box>
      ))}
      <Button
        mt="md"
        me="auto"
        variant="default"
        leftSection={<IconPlus size={16} />}
        onClick={add}
      >
        Add rule
      </Button>
    </Card>
  );
}
