import { TextInput } from '@mantine/core';
import { NAME_RULE } from './wording';

interface Props {
  value: string;
  onChange: (name: string) => void;
  taken: string[];
}

/** Storing under a name replaces what had it, so a form with a taken name cannot be sent. */
export function NameField({ value, onChange, taken }: Props) {
  const error = taken.includes(value) ? 'This name is taken.' : '';
  return (
    <TextInput
      ref={(input) => input?.setCustomValidity(error)}
      label="Name"
      description={NAME_RULE}
      required
      maxLength={64}
      data-autofocus
      error={error}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
