import { routes } from '@invigil/contracts';
import { Select } from '@mantine/core';
import { useList } from '../../../api';
import { useFilter } from '../../../ui';

export function useGroups() {
  const choices = (useList(routes.listGroups, {}, { all: true }).data ?? [])
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const namesOf = (ids: string[]) =>
    choices.filter(({ value }) => ids.includes(value)).map(({ label }) => label);
  return { choices, namesOf };
}

/** Sets `useFilter('group')`. */
export function GroupFilter() {
  const [groupId, setGroupId] = useFilter('group');
  return (
    <Select
      aria-label="Group"
      placeholder="All groups"
      w={200}
      searchable
      clearable
      clearButtonProps={{ 'aria-label': 'Show all groups' }}
      nothingFoundMessage="No such group"
      data={useGroups().choices}
      value={groupId ?? null}
      onChange={setGroupId}
    />
  );
}
