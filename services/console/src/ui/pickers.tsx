import { routes } from '@invigil/contracts';
import { MultiSelect, type MultiSelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { type List, useList } from '../api';

export interface Choice {
  value: string;
  label: string;
}

interface PickerProps extends Pick<MultiSelectProps, 'label' | 'description' | 'maxValues'> {
  initial: Choice[];
  onChange: (ids: string[]) => void;
}

const FOUND = 20;
const TYPING_MS = 250;

export const personChoice = (person: { id: string; name: string; email: string }): Choice => ({
  value: person.id,
  label: `${person.name} (${person.email})`,
});

export const namedChoice = ({ id, name }: { id: string; name: string }): Choice => ({
  value: id,
  label: name,
});

export function PeoplePicker(props: PickerProps) {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_MS);
  const people = useList(routes.listUsers, { query: { search, active: 'true', limit: FOUND } });
  return (
    <Picker
      placeholder="Search by name or email"
      nothingFoundMessage="Nobody matches"
      found={{ choices: (people.data ?? []).map(personChoice), error: people.error }}
      searchValue={typed}
      onSearchChange={setTyped}
      {...props}
    />
  );
}

export function GroupsPicker(props: PickerProps) {
  const [typed, setTyped] = useState('');
  return (
    <Picker
      placeholder="Search by name"
      nothingFoundMessage="No such group"
      found={useFoundGroups(typed)}
      searchValue={typed}
      onSearchChange={setTyped}
      {...props}
    />
  );
}

export interface Found {
  choices: Choice[];
  error: Error | null;
}

export function useFoundGroups(typed: string): Found {
  return byName(useList(routes.listGroups, useSearch(typed)));
}

export function useFoundAgents(typed: string): Found {
  return byName(useList(routes.listAgents, useSearch(typed)));
}

function useSearch(typed: string) {
  const [search] = useDebouncedValue(typed, TYPING_MS);
  // A name as short as "IT" is part of many others, and cannot be typed any further.
  return { query: { search, limit: search ? 10 * FOUND : FOUND } };
}

function byName({ data = [], error }: List<{ id: string; name: string }>): Found {
  return {
    choices: data.map(namedChoice).toSorted((a, b) => a.label.localeCompare(b.label)),
    error,
  };
}

/** Searches on the server, since an organisation has too many to load. */
function Picker({
  initial,
  found,
  onChange,
  ...field
}: PickerProps & Omit<MultiSelectProps, 'onChange'> & { found: Found }) {
  const [chosen, setChosen] = useState(initial);
  const ids = chosen.map(({ value }) => value);
  const choices = [...chosen, ...found.choices.filter(({ value }) => !ids.includes(value))];
  return (
    <MultiSelect
      searchable
      hidePickedOptions
      maxLength={200}
      data={choices}
      error={found.error?.message}
      filter={({ options }) => options}
      value={ids}
      onChange={(picked) => {
        setChosen(choices.filter(({ value }) => picked.includes(value)));
        onChange(picked);
      }}
      {...field}
    />
  );
}
