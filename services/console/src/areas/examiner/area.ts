import {
  IconCalendarRepeat,
  IconChecklist,
  IconLayoutGrid,
  IconPlayerPlay,
  IconRobot,
} from '@tabler/icons-react';
import type { Area } from '../../shell/area';

const access = ['examiner'] as const;

export const area: Area = {
  title: { en: 'Exams', id: 'Ujian' },
  order: 30,
  pages: [
    {
      path: '/exams/runs',
      access,
      load: () => import('./runs-page'),
      nav: { label: { en: 'Runs', id: 'Pelaksanaan' }, icon: IconPlayerPlay },
    },
    { path: '/exams/runs/$id', access, load: () => import('./run-page') },
    { path: '/exams/runs/$runId/sittings/$id', access, load: () => import('./sitting-page') },
    {
      path: '/exams/matrix',
      access,
      load: () => import('./matrix-page'),
      nav: { label: { en: 'Compare runs', id: 'Bandingkan' }, icon: IconLayoutGrid },
    },
    {
      path: '/exams/schedules',
      access,
      load: () => import('./schedules-page'),
      nav: { label: { en: 'Schedules', id: 'Jadwal' }, icon: IconCalendarRepeat },
    },
    { path: '/exams/schedules/$name', access, load: () => import('./schedule-page') },
    {
      path: '/exams/candidates',
      access,
      load: () => import('./candidates-page'),
      nav: { label: { en: 'Candidates', id: 'Kandidat' }, icon: IconRobot },
    },
    {
      path: '/exams/suites',
      access,
      load: () => import('./suites-page'),
      nav: { label: { en: 'Suites', id: 'Paket soal' }, icon: IconChecklist },
    },
  ],
};
