import { z } from 'zod';
import { eventType } from '../messaging/event';
import { contentKind } from './versions';

/** A new version was stored. `digest` is the SHA-256 of its text as UTF-8, in hexadecimal. */
export const contentImported = eventType({
  type: 'content.imported',
  version: 1,
  data: z.object({
    contentId: z.uuid(),
    version: z.int(),
    kind: contentKind,
    digest: z.string(),
    actorId: z.uuid(),
  }),
});
