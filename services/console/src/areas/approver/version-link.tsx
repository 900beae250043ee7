import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';

export function VersionLink({ version }: { version: number }) {
  const search = { version: String(version) };
  return (
    <Anchor size="sm" renderRoot={(props) => <Link to="/gate/policy" search={search} {...props} />}>
      Version {version}
    </Anchor>
  );
}
