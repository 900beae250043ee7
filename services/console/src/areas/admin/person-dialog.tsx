import type { Reply } from '@invigil/client';
import { language, languageOf, LANGUAGES, type Role, role, routes } from '@invigil/contracts';
import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { useState } from 'react';
import { invigil, saveEdits, useChange, useRoute } from '../../api';
import {
  announce,
  ConfirmDialog,
  namedChoice,
  GroupsPicker,
  Loaded,
  NameField,
  NewPassword,
  PeoplePicker,
  useCloseDialog,
} from '../../ui';
import { NewLink } from './link-dialog';
import type { Person } from './person';

const PURPOSES: Record<Role, string> = {
  trainee: 'Takes drills',
  instructor: 'Assigns drills, sees risk',
  analyst: 'Sits exams',
  examiner: 'Runs exams, sees keys',
  approver: 'Decides on tool calls',
  admin: 'May do everything',
};

const LANGUAGE_CHOICES = [
  { value: '', label: 'That of their browser' },
  ...language.options.map((value) => ({ value, label: LANGUAGES[value].englishName })),
];

const detailsOf = (
  person?: Pick<Person, 'name' | 'email' | 'language' | 'managerId' | 'roles'>,
) => ({
  name: person?.name ?? '',
  email: person?.email ?? '',
  language: person?.language ?? null,
  managerId: person?.managerId ?? null,
  roles: person?.roles ?? role.array().parse(['trainee']),
});
type Details = ReturnType<typeof detailsOf>;

/** Without a person, one is added. */
export function PersonDialog({ person }: { person?: Person }) {
  const close = useCloseDialog();
  const sso = useRoute(routes.getSignInMethods, {}).data?.sso;
  const hasMail = useRoute(routes.getMailStatus, {}).data?.configured;
  // What is saved so far. After a save that failed half-way, the next starts from there.
  const [account, setAccount] = useState<Reply<typeof routes.getUser> | undefined>(person);
  const [savedGroups] = useState(() => new Set(person?.groupIds));
  const form = useForm({
    initialValues: {
      ...detailsOf(person),
      language: person?.language ?? '',
      wayIn: '',
      password: '',
      groupIds: person?.groupIds ?? [],
    },
    validate: { roles: isNotEmpty('Choose at least one role.') },
  });

  const ways = [
    ...(sso ? [{ value: 'sso', label: `With ${sso.name}` }] : []),
    { value: 'link', label: 'By an invitation link' },
    { value: 'password', label: 'With a password that I set' },
  ];
  const wayIn = person ? undefined : form.values.wayIn || ways[0]?.value;

  const add = async (details: Details, password: string | undefined) => {
    const body = { ...details, password, invite: false };
    const added = await invigil.call(routes.createUser, { body });
    setAccount(added);
    return added;
  };
  const save = useChange(
    async ({ password, groupIds, ...values }: typeof form.values) => {
      const edited = detailsOf({ ...values, language: languageOf(values.language) ?? null });
      const { id } = account ?? (await add(edited, wayIn === 'password' ? password : undefined));
      if (account) {
        await update(account, edited);
        setAccount({ ...account, ...edited });
      }
      await changeGroups(id, savedGroups, groupIds);
      if (wayIn !== 'link') return null;
      return invigil.call(routes.createLink, { params: { id }, body: { mail: true } });
    },
    (link) => {
      if (link) return;
      announce(person ? 'The changes are saved.' : 'The person is added.');
      close();
    },
  );

  if (save.data) return <NewLink link={save.data} name={form.values.name} />;
  return (
    <ConfirmDialog
      title={person ? 'Edit a person' : 'Add a person'}
      confirm={account ? 'Save' : 'Add'}
      action={save}
      onConfirm={form.onSubmit((values) => save.mutate(values))}
    >
      <NameField {...form.getInputProps('name')} />
      <TextInput
        label="Email"
        required
        inputMode="email"
        autoComplete="off"
        {...form.getInputProps('email')}
      />
      <NativeSelect label="Language" data={LANGUAGE_CHOICES} {...form.getInputProps('language')} />
      {!account && (
        <>
          <NativeSelect
            label="How they get in"
            description={
              wayIn === 'link' &&
              `You get the link to pass on.${hasMail ? ' It is mailed too.' : ''}`
            }
            data={ways}
            {...form.getInputProps('wayIn')}
            value={wayIn}
          />
          {wayIn === 'password' && <NewPassword {...form.getInputProps('password')} />}
        </>
      )}
      <Checkbox.Group label="Roles" {...form.getInputProps('roles')}>
        <SimpleGrid cols={2} spacing="xs" my="xs">
          {role.options.map((name) => (
            <Checkbox
              key={name}
              value={name}
              label={name}
              radius="sm"
              description={PURPOSES[name]}
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <PeoplePicker
        label="Manager"
        description="Sees whether this person has done their training, and is told when it is overdue."
        initial={
          person?.managerId ? [{ value: person.managerId, label: person.managerName ?? '' }] : []
        }
        maxValues={1}
        onChange={([managerId]) => form.setFieldValue('managerId', managerId ?? null)}
      />
      <MemberOf
        initial={person?.groupIds ?? []}
        onChange={(groupIds) => form.setFieldValue('groupIds', groupIds)}
      />
    </ConfirmDialog>
  );
}

function MemberOf({ initial, onChange }: { initial: string[]; onChange: (ids: string[]) => void }) {
  const query = useRoute(routes.listNames, { body: { ids: initial } });
  return (
    <Loaded query={query}>
      {({ names }) => (
        <GroupsPicker
          label="Groups"
          initial={Object.entries(names).map(([id, name]) => namedChoice({ id, name }))}
          onChange={onChange}
        />
      )}
    </Loaded>
  );
}

function update(record: Reply<typeof routes.getUser>, edited: Details): Promise<void> {
  const params = { id: record.id };
  return saveEdits({
    record,
    valuesOf: detailsOf,
    edited,
    read: () => invigil.call(routes.getUser, { params }),
    save: (body) => invigil.call(routes.updateUser, { params, body }),
  });
}

/** Keeps `saved` up to date with each step. */
async function changeGroups(userId: string, saved: Set<string>, wanted: string[]): Promise<void> {
  for (const id of wanted.filter((group) => !saved.has(group))) {
    await invigil.call(routes.addMember, { params: { id, userId } });
    saved.add(id);
  }
  for (const id of [...saved].filter((group) => !wanted.includes(group))) {
    await invigil.call(routes.removeMember, { params: { id, userId } });
    saved.delete(id);
  }
}
