import { z } from 'zod';
import { drillSummary } from '../drills/drill';
import { drillHeader } from '../drills/exercise';
import { port } from '../messaging/port';
import { contentDocument, contentVersion, linkedCampaign } from './versions';

const retired = z.boolean().default(false);

/** Whole documents, keys included, so scoring alone may ask. With no version, the latest. What does not exist is left out. */
export const readContent = port({
  name: 'read-content',
  service: 'content',
  askers: ['scoring'],
  question: z.array(contentVersion.partial({ version: true })),
  answer: z.array(contentVersion.extend({ document: contentDocument, retired })),
  timeoutSeconds: 30,
});

/** Which versions `readContent` would give, and the size of each one's file. */
export const measureContent = port({
  name: 'measure-content',
  service: 'content',
  askers: ['scoring'],
  question: readContent.question,
  answer: z.array(contentVersion.extend({ bytes: z.int() })),
});

/** What a drill is about, with nothing of how to answer it. Only a campaign has stages. */
export const drillOutline = contentVersion.extend({
  ...drillHeader.shape,
  kind: drillSummary.shape.kind,
  stages: linkedCampaign.shape.stages.default([]),
  retired,
});
export type DrillOutline = z.infer<typeof drillOutline>;

/** The latest version of these drills, or of all. */
export const outlineDrills = port({
  name: 'outline-drills',
  service: 'content',
  askers: ['scoring', 'risk', 'notify'],
  question: z.object({ ids: z.array(z.uuid()).optional() }),
  answer: z.array(drillOutline),
});
