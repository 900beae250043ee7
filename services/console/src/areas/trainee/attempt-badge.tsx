import type { routes } from '@invigil/contracts';
import { Badge } from '@mantine/core';
import type { ItemOf } from '../../api';
import { PassBadge } from '../../drills';
import { messages } from '../../language';

export type AttemptListing = ItemOf<typeof routes.listAttempts>;

const useStatuses = messages({
  en: { active: 'Under way', completed: 'Completed', abandoned: 'Lapsed', unscored: 'Not marked' },
  id: {
    active: 'Sedang dikerjakan',
    completed: 'Selesai',
    abandoned: 'Kedaluwarsa',
    unscored: 'Tidak dinilai',
  },
});

export function AttemptBadge({ attempt: { status, result } }: { attempt: AttemptListing }) {
  const statuses = useStatuses();
  if (result) return <PassBadge passed={result.passed} />;
  return <Badge color={status === 'active' ? 'blue' : 'gray'}>{statuses[status]}</Badge>;
}
