import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { useFilter } from './address';

/** A search box for `useFilter(name)`, which follows once typing pauses. */
export function SearchFilter({ name, label }: { name: string; label: string }) {
  const [filter = '', setFilter] = useFilter(name);
  const [draft, setDraft] = useState<string>();
  const apply = useDebouncedCallback(setFilter, 250);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} />}
      flex="1 1 14rem"
      maxLength={200}
      value={draft ?? filter}
      onChange={({ currentTarget: { value } }) => {
        setDraft(value);
        apply(value);
      }}
      onBlur={() => {
        apply.flush();
        setDraft(undefined);
      }}
    />
  );
}
