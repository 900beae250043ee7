import { type CandidateDefinition, modelDialect, routes } from '@invigil/contracts';
import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useInputState } from '@mantine/hooks';
import { invigil, isSame, type ItemOf, OVERTAKEN, readAll, useAction } from '../../api';
import { AgentSelect, ConfirmDialog, EditDialog, useCloseDialog } from '../../ui';
import { ShortNameField } from './short-name-field';
import { useCandidateNames } from './use-choices';

export type Candidate = ItemOf<typeof routes.listExamCandidates>;

export const KINDS = [
  { value: 'model', label: 'A model' },
  { value: 'http', label: 'An HTTP endpoint' },
  { value: 'command', label: 'A program' },
  { value: 'mcp', label: 'An MCP client' },
];

const valuesOf = (candidate?: Candidate) => ({
  kind: candidate?.kind ?? 'model',
  url: candidate?.url ?? '',
  model: candidate?.model ?? '',
  dialect: candidate?.dialect ?? '',
  key: '',
  dropsKey: false,
  agentId: candidate?.agentId ?? '',
});
type Values = ReturnType<typeof valuesOf>;

function definitionOf({ kind, url, model, dialect, key, ...values }: Values): CandidateDefinition {
  const agentId = values.agentId || undefined;
  if (kind === 'command' || kind === 'mcp') return { kind, agentId };
  const endpoint = { url, key: (!values.dropsKey && key) || undefined, agentId };
  if (kind === 'http') return { kind, ...endpoint };
  return { kind: 'model', model, dialect: modelDialect.safeParse(dialect).data, ...endpoint };
}

export function AddCandidate() {
  const [name, setName] = useInputState('');
  const form = useForm({ initialValues: valuesOf() });
  const taken = useCandidateNames();
  const save = useAction(routes.putExamCandidate, useCloseDialog());
  return (
    <ConfirmDialog
      title="Add a candidate"
      confirm="Save"
      action={save}
      onConfirm={() => save.mutate({ params: { name }, body: definitionOf(form.values) })}
    >
      <ShortNameField value={name} onChange={setName} taken={save.isPending ? [] : taken} />
      <Fields form={form} />
    </ConfirmDialog>
  );
}

/** The key that is typed is meant for the address in the form, and for no other. */
async function readAgain(opened: Candidate) {
  const now = (await readAll(routes.listExamCandidates)).find(({ name }) => name === opened.name);
  const endpointOf = ({ kind, url, hasKey }: Candidate) => ({ kind, url, hasKey });
  if (now && !isSame(endpointOf(now), endpointOf(opened))) throw new Error(OVERTAKEN);
  return now;
}

export function EditCandidate({ candidate }: { candidate: Candidate }) {
  const { name, hasKey } = candidate;
  const form = useForm({ initialValues: valuesOf(candidate) });
  return (
    <EditDialog
      title={`Edit ${name}`}
      record={candidate}
      valuesOf={valuesOf}
      edited={form.values}
      read={() => readAgain(candidate)}
      save={(_, whole) =>
        invigil.call(routes.putExamCandidate, { params: { name }, body: definitionOf(whole) })
      }
    >
      <Fields form={form} hasKey={hasKey} />
    </EditDialog>
  );
}

function Fields({ form, hasKey }: { form: UseFormReturnType<Values>; hasKey?: boolean }) {
  const { kind, dropsKey, agentId } = form.values;
  return (
    <>
      <NativeSelect label="Kind" data={KINDS} {...form.getInputProps('kind')} />
      {kind === 'model' && <TextInput label="Model" required {...form.getInputProps('model')} />}
      {(kind === 'model' || kind === 'http') && (
        <>
          <TextInput label="Address" type="url" required {...form.getInputProps('url')} />
          <TextInput
            label="Key"
            type="password"
            autoComplete="new-password"
            required={hasKey}
            disabled={dropsKey}
            description={
              hasKey
                ? 'Give it again with each edit, so that none can send it somewhere else.'
                : 'Stored encrypted, and never shown again.'
            }
            {...form.getInputProps('key')}
          />
          {hasKey && (
            <Checkbox
              label="Remove the key"
              {...form.getInputProps('dropsKey', { type: 'checkbox' })}
            />
          )}
        </>
      )}
      {kind === 'model' && (
        <NativeSelect
          label="Dialect"
          description="Name it if a proxy hides the provider."
          data={[{ value: '', label: 'Automatic' }, ...modelDialect.options]}
          {...form.getInputProps('dialect')}
        />
      )}
      <AgentSelect
        label="Gated agent"
        description="That agent can be tied to this candidate's schedules, and its token may claim the sittings."
        value={agentId}
        onChange={(id) => form.setFieldValue('agentId', id ?? '')}
      />
    </>
  );
}
