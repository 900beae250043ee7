import { z } from 'zod';
import { role } from '../api/access';
import { eventType } from '../messaging/event';

/** A person as they now stand, sent on creation too. Of two events, the higher revision is the newer. */
export const personChanged = eventType({
  type: 'person.changed',
  version: 1,
  data: z.object({
    personId: z.uuid(),
    revision: z.int(),
    roles: z.array(role),
    groupIds: z.array(z.uuid()),
  }),
});
