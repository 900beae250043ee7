import { IconAward, IconBooks, IconChecklist, IconHistory, IconTrophy } from '@tabler/icons-react';
import type { Area } from '../../shell/area';

const access = 'person';

export const area: Area = {
  title: { en: 'My training', id: 'Pelatihan saya' },
  order: 10,
  translated: true,
  pages: [
    {
      path: '/drills',
      access,
      load: () => import('./due-page'),
      nav: { label: { en: 'To do', id: 'Tugas' }, icon: IconChecklist },
    },
    {
      path: '/drills/library',
      access,
      load: () => import('./library-page'),
      nav: { label: { en: 'Library', id: 'Pustaka' }, icon: IconBooks },
    },
    {
      path: '/drills/progress',
      access,
      load: () => import('./progress-page'),
      nav: { label: { en: 'Progress', id: 'Kemajuan' }, icon: IconAward },
    },
    {
      path: '/drills/history',
      access,
      load: () => import('./history-page'),
      nav: { label: { en: 'Past attempts', id: 'Riwayat latihan' }, icon: IconHistory },
    },
    {
      path: '/drills/leaderboard',
      access,
      load: () => import('./leaderboard-page'),
      nav: { label: { en: 'Leaderboard', id: 'Papan peringkat' }, icon: IconTrophy },
    },
    { path: '/drills/attempts/$id', access, load: () => import('./attempt-page') },
  ],
};
