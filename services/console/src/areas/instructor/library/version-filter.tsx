import { Select } from '@mantine/core';
import { useFilter } from '../../../ui';

export function useVersion(): number | undefined {
  const [version] = useFilter('version');
  return version === undefined ? undefined : Number(version);
}

export function VersionFilter({ latest, shown = latest }: { latest: number; shown?: number }) {
  const [, setVersion] = useFilter('version');
  if (latest === 1) return null;
  const versions = Array.from({ length: latest }, (_, older) => String(latest - older));
  return (
    <Select
      aria-label="Version"
      w={130}
      allowDeselect={false}
      value={String(shown)}
      onChange={setVersion}
      data={versions.map((value) => ({ value, label: `Version ${value}` }))}
    />
  );
}
