import { TextInput, type TextInputProps } from '@mantine/core';

/** Not `type="email"`, with which browsers refuse or rewrite addresses that are not ASCII. */
export function AddressField(props: TextInputProps) {
  return (
    <TextInput
      label="Email"
      size="md"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      pattern="\s*[^\s@]+@[^\s@]+\s*"
      required
      withAsterisk={false}
      autoFocus
      {...props}
    />
  );
}
