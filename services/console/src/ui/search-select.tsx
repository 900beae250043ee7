import { routes } from '@invigil/contracts';
import { Select, type SelectProps } from '@mantine/core';
import { useState } from 'react';
import { useList, useNames } from '../api';
import { useFilter } from './address';
import { type Found, useFoundAgents, useFoundGroups } from './pickers';

interface Props extends Omit<SelectProps, 'value' | 'onChange'> {
  value: string | undefined;
  onChange: (id: string | null) => void;
}

/** Sets `useFilter('group')`. */
export function GroupFilter({ w = 200 }: Pick<SelectProps, 'w'>) {
  const [groupId, setGroupId] = useFilter('group');
  const ids = groupId ? [groupId] : [];
  const [name] = useNames(ids)(ids);
  return (
    <SearchSelect
      aria-label="Group"
      placeholder="All groups"
      w={w}
      clearButtonProps={{ 'aria-label': 'Show all groups' }}
      nothingFoundMessage="No such group"
      useFound={useFoundGroups}
      value={groupId}
      chosenName={name}
      onChange={setGroupId}
    />
  );
}

export function AgentSelect(props: Props) {
  const id = props.value || undefined;
  const chosen = useList(routes.listAgents, { query: { id } }, { enabled: Boolean(id) });
  return (
    <SearchSelect
      placeholder="Search by name"
      clearButtonProps={{ 'aria-label': 'Clear agent' }}
      nothingFoundMessage="No such agent"
      useFound={useFoundAgents}
      chosenName={chosen.data?.find((agent) => agent.id === id)?.name}
      {...props}
    />
  );
}

/** One of more than can be loaded, so it searches on the server. */
function SearchSelect({
  useFound,
  value,
  chosenName,
  ...field
}: Props & { useFound: (typed: string) => Found; chosenName: string | undefined }) {
  const [typed, setTyped] = useState('');
  const chosen = value && chosenName ? [{ value, label: chosenName }] : [];
  // The box shows the name of what is chosen, which is no search.
  const found = useFound(typed === chosenName ? '' : typed);
  return (
    <Select
      searchable
      clearable
      maxLength={200}
      data={[...chosen, ...found.choices.filter((choice) => choice.value !== chosen[0]?.value)]}
      filter={({ options }) => options}
      onSearchChange={setTyped}
      value={value || null}
      error={found.error?.message}
      // Typed text would pass for a required choice.
      {...(field.required && !value && { pattern: '(?!)', title: 'Choose one from the list.' })}
      {...field}
    />
  );
}
