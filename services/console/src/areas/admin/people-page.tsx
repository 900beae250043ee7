import { routes } from '@invigil/contracts';
import { Badge, Button, Group, NativeSelect, Select, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconUser } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ComponentType, useState } from 'react';
import { invigil, saveFile, useList } from '../../api';
import {
  Empty,
  Failure,
  PagedTable,
  PageHeader,
  SearchFilter,
  useFilter,
  VisibleText,
} from '../../ui';
import { Name } from './name';
import type { Person, PersonProps } from './person';
import { PersonDialog } from './person-dialog';
import { PersonMenu } from './person-menu';

const STATES = [
  { value: '', label: 'Active or not' },
  { value: 'true', label: 'Active' },
  { value: 'false', label: 'Deactivated' },
];

export default function PeoplePage() {
  const [search] = useFilter('search');
  const [groupId, setGroupId] = useFilter('group');
  const [active, setActive] = useFilter('active', ['true', 'false']);
  const people = useList(routes.listUsers, { query: { search, groupId, active } });
  const groups = (useList(routes.listGroups, {}, { all: true }).data ?? [])
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const [isAdding, adding] = useDisclosure();
  const [editing, setEditing] = useState<Person>();
  const [chosen, setChosen] = useState<{ person: Person; Dialog: ComponentType<PersonProps> }>();
  const download = useMutation({
    mutationFn: async () => saveFile('people.csv', await invigil.call(routes.exportUsers)),
  });

  const groupsOf = ({ groupIds }: Person) =>
    groups
      .filter(({ value }) => groupIds.includes(value))
      .map(({ label }) => label)
      .join(', ');

  return (
    <>
      <PageHeader title="People" description="Who can sign in, and what each may do.">
        <Button variant="default" loading={download.isPending} onClick={() => download.mutate()}>
          Export
        </Button>
        <Button variant="default" component={Link} to="/admin/people/import">
          Import
        </Button>
        <Button leftSection={<IconPlus size={16} />} onClick={adding.open}>
          Add person
        </Button>
      </PageHeader>
      <Failure error={download.error} />
      <Group mb="md" gap="xs">
        <SearchFilter name="search" label="Search by name or email" />
        <Select
          aria-label="Group"
          placeholder="All groups"
          w={{ base: '100%', xs: 240 }}
          searchable
          clearable
          clearButtonProps={{ 'aria-label': 'Show all groups' }}
          nothingFoundMessage="No such group"
          data={groups}
          value={groupId ?? null}
          onChange={setGroupId}
        />
        <NativeSelect
          aria-label="State"
          w={{ base: '100%', xs: 160 }}
          data={STATES}
          value={active ?? ''}
          onChange={({ currentTarget }) => setActive(currentTarget.value)}
        />
      </Group>
      <PagedTable
        label="People"
        list={people}
        rowKey={({ id }) => id}
        empty={
          <Empty title="Nobody matches" icon={IconUser}>
            Try another search or group. To put a person in a group, edit that person.
          </Empty>
        }
        columns={[
          {
            title: 'Person',
            cell: (person) => (
              <>
                <Name>{person.name}</Name>{' '}
                {!person.active && <Badge color="red">Deactivated</Badge>}
                <Text size="xs" c="dimmed">
                  <VisibleText>{person.email}</VisibleText>
                </Text>
              </>
            ),
          },
          {
            title: 'Roles',
            cell: ({ roles }) => (
              <Group gap={4}>
                {roles.map((role) => (
                  <Badge
                    key={role}
                    color={role === 'admin' ? 'yellow' : undefined}
                    miw="max-content"
                  >
                    {role}
                  </Badge>
                ))}
              </Group>
            ),
          },
          {
            title: 'Groups',
            cell: (person) => <VisibleText>{groupsOf(person) || '–'}</VisibleText>,
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: (person) => (
              <Group gap="xs" justify="end" wrap="nowrap" miw="max-content">
                <Button size="xs" variant="default" onClick={() => setEditing(person)}>
                  Edit
                </Button>
                <PersonMenu person={person} onChoose={(Dialog) => setChosen({ person, Dialog })} />
              </Group>
            ),
          },
        ]}
      />
      {isAdding && <PersonDialog groups={groups} onClose={adding.close} />}
      {editing && (
        <PersonDialog person={editing} groups={groups} onClose={() => setEditing(undefined)} />
      )}
      {chosen && <chosen.Dialog person={chosen.person} onClose={() => setChosen(undefined)} />}
    </>
  );
}
