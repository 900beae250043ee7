import { IconZoomQuestion } from '@tabler/icons-react';
import type { Area } from '../../shell/area';

const access = ['analyst'] as const;

export const area: Area = {
  title: { en: 'Triage', id: 'Triase' },
  order: 25,
  pages: [
    {
      path: '/my-exams',
      access,
      load: () => import('./exams-page'),
      nav: { label: { en: 'My exams', id: 'Ujian saya' }, icon: IconZoomQuestion },
    },
    { path: '/my-exams/$id', access, load: () => import('./exam-page') },
  ],
};
