import {
  IconActivityHeartbeat,
  IconBellRinging,
  IconHistory,
  IconRobot,
  IconUser,
  IconUsersGroup,
} from '@tabler/icons-react';
import type { Area } from '../../shell/area';

const access = ['admin'] as const;

export const area: Area = {
  title: { en: 'Administration', id: 'Administrasi' },
  order: 50,
  pages: [
    {
      path: '/admin',
      access,
      load: () => import('./overview-page'),
      nav: { label: { en: 'Overview', id: 'Ringkasan' }, icon: IconActivityHeartbeat },
    },
    {
      path: '/admin/people',
      access,
      load: () => import('./people-page'),
      nav: { label: { en: 'People', id: 'Pengguna' }, icon: IconUser },
    },
    { path: '/admin/people/import', access, load: () => import('./roster-page') },
    {
      path: '/admin/groups',
      access,
      load: () => import('./groups-page'),
      nav: { label: { en: 'Groups', id: 'Grup' }, icon: IconUsersGroup },
    },
    {
      path: '/admin/agents',
      access,
      load: () => import('./agents-page'),
      nav: { label: { en: 'Agents', id: 'Agen' }, icon: IconRobot },
    },
    {
      path: '/admin/notifications',
      access,
      load: () => import('./notifications/notifications-page'),
      nav: { label: { en: 'Notifications', id: 'Notifikasi' }, icon: IconBellRinging },
    },
    {
      path: '/admin/audit',
      access,
      load: () => import('./audit/audit-page'),
      nav: { label: { en: 'Audit trail', id: 'Jejak audit' }, icon: IconHistory },
    },
  ],
};
