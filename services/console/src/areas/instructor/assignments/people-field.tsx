import { routes } from '@invigil/contracts';
import { MultiSelect } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { useList } from '../../../api';

export interface Choice {
  value: string;
  label: string;
}

/** Searches on the server, since an organisation has too many people to load. */
export function PeopleField({
  initial,
  onChange,
}: {
  initial: Choice[];
  onChange: (ids: string[]) => void;
}) {
  const [chosen, setChosen] = useState(initial);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, 250);
  const found = (
    useList(routes.listUsers, { query: { search, active: 'true', limit: 20 } }).data ?? []
  )
    .filter(({ id }) => !chosen.some(({ value }) => value === id))
    .map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }));
  const choices = [...chosen, ...found];
  return (
    <MultiSelect
      label="People"
      placeholder="Search by name or email"
      searchable
      hidePickedOptions
      nothingFoundMessage="Nobody matches"
      maxLength={200}
      data={choices}
      filter={({ options }) => options}
      searchValue={typed}
      onSearchChange={setTyped}
      value={chosen.map(({ value }) => value)}
      onChange={(ids) => {
        setChosen(choices.filter(({ value }) => ids.includes(value)));
        onChange(ids);
      }}
    />
  );
}
