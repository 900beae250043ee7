import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { saveFile } from '../../../api';
import { Failure } from '../../../ui';

export function CsvButton({ name, read }: { name: string; read: () => Promise<string> }) {
  const download = useMutation({
    mutationFn: read,
    onSuccess: (csv) => saveFile(`${name}.csv`, csv),
  });
  return (
    <>
      <Button
        variant="default"
        aria-label={`Download ${name}.csv`}
        leftSection={<IconDownload size={16} />}
        loading={download.isPending}
        onClick={() => download.mutate()}
      >
        CSV
      </Button>
      <Failure error={download.error} />
    </>
  );
}
