import { notifications } from '@mantine/notifications';

/** Says briefly that something is done. */
export function announce(message: string): void {
  notifications.show({ message, role: 'status', withCloseButton: false, withBorder: true });
}
