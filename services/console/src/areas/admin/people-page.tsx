import { routes } from '@invigil/contracts';
import { Badge, Button, Group, Select, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconUser } from '@tabler/icons-react';
import { useState } from 'react';
import { useList } from '../../api';
import { Empty, PagedTable, PageHeader, SearchFilter, useFilter, VisibleText } from '../../ui';
import { PasswordDialog } from './password-dialog';
import { type Person, PersonDialog } from './person-dialog';

export default function PeoplePage() {
  const [search] = useFilter('search');
  const [groupId, setGroupId] = useFilter('group');
  const people = useList(routes.listUsers, { query: { search, groupId } });
  const groups = (useList(routes.listGroups, {}, { all: true }).data ?? [])
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const [isAdding, adding] = useDisclosure();
  const [editing, setEditing] = useState<Person>();
  const [resetting, setResetting] = useState<Person>();

  const groupsOf = ({ groupIds }: Person) =>
    groups
      .filter(({ value }) => groupIds.includes(value))
      .map(({ label }) => label)
      .join(', ');

  return (
    <>
      <PageHeader title="People" description="Who can sign in, and what each may do.">
        <Button leftSection={<IconPlus size={16} />} onClick={adding.open}>
          Add person
        </Button>
      </PageHeader>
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
            cell: ({ name, email }) => (
              <>
                <Text size="sm" fw={600}>
                  <VisibleText>{name}</VisibleText>
                </Text>
                <Text size="xs" c="dimmed">
                  <VisibleText>{email}</VisibleText>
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
                <Button size="xs" variant="default" onClick={() => setResetting(person)}>
                  Set password
                </Button>
              </Group>
            ),
          },
        ]}
      />
      {isAdding && <PersonDialog groups={groups} onClose={adding.close} />}
      {editing && (
        <PersonDialog person={editing} groups={groups} onClose={() => setEditing(undefined)} />
      )}
      {resetting && <PasswordDialog person={resetting} onClose={() => setResetting(undefined)} />}
    </>
  );
}
