import type { Reply } from '@invigil/client';
import { type EnrolmentTerms, routes } from '@invigil/contracts';
import { Code, NativeSelect, Radio, Stack, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { invigil, useRoute } from '../../../api';
import {
  EditDialog,
  namedChoice,
  GroupsPicker,
  Loaded,
  RowButton,
  Section,
  VisibleText,
} from '../../../ui';
import { daysOf, LIFETIMES } from './agent-tokens';

type Terms = Reply<typeof routes.getEnrolment>;

const OPEN_TO = [
  ['nobody', 'Nobody'],
  ['groups', 'The members of some groups'],
  ['everyone', 'Everyone with an account'],
] as const;

const among = ({ groups }: Terms, ids: string[]) => groups.filter(({ id }) => ids.includes(id));

export function Enrolment() {
  const query = useRoute(routes.getEnrolment, {});
  const change = query.data && (
    <RowButton opens={<ChangeTerms terms={query.data} />}>Change</RowButton>
  );
  return (
    <Section title="Enrolment" actions={change}>
      <Loaded query={query}>{(terms) => <Summary terms={terms} />}</Loaded>
    </Section>
  );
}

function Summary({ terms }: { terms: Terms }) {
  const groups = among(terms, terms.groupIds).map(({ name }) => name);
  if (terms.openTo === 'nobody' || (terms.openTo === 'groups' && groups.length === 0)) {
    return (
      <Text size="sm">Off. Turn it on, and engineers get their laptops’ tokens themselves.</Text>
    );
  }
  return (
    <Text size="sm">
      <VisibleText>
        {terms.openTo === 'everyone' ? 'Everyone' : `Members of ${groups.join(', ')}`}
      </VisibleText>{' '}
      may enrol a laptop, with{' '}
      <Code style={{ overflowWrap: 'anywhere' }}>
        INVIGIL_URL={location.origin} invigil gate setup --enrol --host claude-code
      </Code>
    </Text>
  );
}

const valuesOf = ({ groups, ...terms }: Terms) => terms;

function ChangeTerms({ terms }: { terms: Terms }) {
  const [changes, change] = useSetState<Partial<EnrolmentTerms>>({});
  const { openTo, tokenDays } = { ...terms, ...changes };
  const lifetime = String(tokenDays ?? '');
  const isListed = LIFETIMES.some(({ value }) => value === lifetime);
  return (
    <EditDialog
      title="Enrolment"
      record={terms}
      valuesOf={valuesOf}
      edited={{ ...valuesOf(terms), ...changes }}
      read={() => invigil.call(routes.getEnrolment)}
      save={(body) => invigil.call(routes.changeEnrolment, { body })}
    >
      <Radio.Group label="Who may enrol a laptop" value={openTo}>
        <Stack gap="xs" mt="xs">
          {OPEN_TO.map(([value, label]) => (
            <Radio
              key={value}
              value={value}
              label={label}
              onChange={() => change({ openTo: value })}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Stack display={openTo === 'groups' ? undefined : 'none'}>
        <GroupsPicker
          label="Their groups"
          initial={among(terms, terms.groupIds).map(namedChoice)}
          onChange={(groupIds) => change({ groupIds })}
        />
      </Stack>
      <GroupsPicker
        label="A new laptop joins"
        description="It gets the rules for these groups’ agents, so choose none that production agents are in."
        initial={among(terms, terms.agentGroupIds).map(namedChoice)}
        onChange={(agentGroupIds) => change({ agentGroupIds })}
      />
      <NativeSelect
        label="Its token lasts"
        data={isListed ? LIFETIMES : [...LIFETIMES, { value: lifetime, label: `${lifetime} days` }]}
        value={lifetime}
        onChange={({ currentTarget }) => change({ tokenDays: daysOf(currentTarget.value) ?? null })}
      />
    </EditDialog>
  );
}
