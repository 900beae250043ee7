import { routes } from '@invigil/contracts';
import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ComponentType } from 'react';
import { useRoute } from '../../api';
import { ActivationDialog, EraseDialog, PasswordDialog, UnlinkDialog } from './access-dialogs';
import { LinkDialog } from './link-dialog';
import type { Person, PersonProps } from './person';

interface Props {
  person: Person;
  /** The page shows the dialog, because what it does may remove this row. */
  onChoose: (dialog: ComponentType<PersonProps>) => void;
}

export function PersonMenu({ person: { id, name, active }, onChoose }: Props) {
  const sso = useRoute(routes.getSignInMethods, {}).data?.sso;
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="default" size={30} aria-label={`More for ${name}`}>
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {active && <Menu.Item onClick={() => onChoose(LinkDialog)}>Make a password link</Menu.Item>}
        <Menu.Item onClick={() => onChoose(PasswordDialog)}>Set a password</Menu.Item>
        {sso && <Menu.Item onClick={() => onChoose(UnlinkDialog)}>Unlink single sign-on</Menu.Item>}
        <Menu.Item
          renderRoot={(props) => <Link {...props} to="/admin/audit" search={{ involving: id }} />}
        >
          See in the audit trail
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item onClick={() => onChoose(ActivationDialog)}>
          {active ? 'Deactivate' : 'Reactivate'}
        </Menu.Item>
        <Menu.Item color="red" onClick={() => onChoose(EraseDialog)}>
          Erase
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
