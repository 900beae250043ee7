import type { routes } from '@invigil/contracts';
import type { ItemOf } from '../../../api';
import { counted, Named } from '../parts';
import { HeatMap } from './heat-map';

export type GroupRow = ItemOf<typeof routes.getGroupReport>;

export function GroupHeatMap({ groups }: { groups: GroupRow[] }) {
  const rows = groups.map((group) => ({
    key: group.groupId ?? 'everyone',
    profile: group,
    name: (
      <Named
        to="/programme/people"
        search={{ group: group.groupId ?? undefined }}
        note={counted(group.members, 'person', 'people')}
      >
        {group.name}
      </Named>
    ),
  }));
  return <HeatMap rows={rows} />;
}
