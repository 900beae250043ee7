import type { routes } from '@invigil/contracts';
import { Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { invigil } from '../../api';
import { announce, ConfirmDialog } from '../../ui';

interface Props {
  route: (typeof routes)['deleteExamSchedule' | 'deleteExamSuite' | 'deleteExamCandidate'];
  name: string;
  /** What follows from deleting it. */
  children: string;
  /** Leaves the page of what was deleted. Without it, the page is read again. */
  onDeleted?: () => void;
}

export function DeleteButton({ route, name, children, onDeleted }: Props) {
  const [isAsking, asking] = useDisclosure();
  const queries = useQueryClient();
  const remove = useMutation({
    mutationFn: () => invigil.call(route, { params: { name } }),
    onSuccess: async () => {
      announce(`${name} is deleted.`);
      onDeleted?.();
      await queries.invalidateQueries({ refetchType: onDeleted ? 'none' : 'active' });
    },
  });
  return (
    <>
      <Button size="xs" variant="default" onClick={asking.open}>
        Delete
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          confirm="Delete"
          danger
          action={remove}
          onConfirm={() => remove.mutate()}
          onClose={asking.close}
        >
          <Text size="sm">{children}</Text>
        </ConfirmDialog>
      )}
    </>
  );
}
