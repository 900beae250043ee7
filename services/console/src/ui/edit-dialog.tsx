import { type Edits, saveEdits, useChange } from '../api';
import { ConfirmDialog, type Question } from './dialog';
import { useCloseDialog } from './dialog-host';

export function EditDialog<Stored, Values extends object>({
  record,
  valuesOf,
  edited,
  read,
  save,
  ...question
}: Edits<Stored, Values> & Omit<Question, 'confirm'> & { confirm?: string }) {
  const edits = { record, valuesOf, edited, read, save };
  const action = useChange(() => saveEdits(edits), useCloseDialog());
  return (
    <ConfirmDialog confirm="Save" {...question} action={action} onConfirm={() => action.mutate()} />
  );
}
