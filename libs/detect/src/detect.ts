import type { Baseline, SecurityEvent } from '@invigil/contracts';
import { authFailureBurst } from './families/auth-failure-burst';
import { authoredDeployFlood } from './families/authored-deploy-flood';
import { configDrift } from './families/config-drift';
import { injectionProbe } from './families/injection-probe';
import { logFormatDrift } from './families/log-format-drift';
import { newActor } from './families/new-actor';
import { newExternalAccess } from './families/new-external-access';
import { privEscalation } from './families/priv-escalation';
import { unusualLogin } from './families/unusual-login';
import { unusualResourceAccess } from './families/unusual-resource-access';
import { unusualTiming } from './families/unusual-timing';
import { volumeAnomaly } from './families/volume-anomaly';
import type { Detector } from './finding';
import { activitiesOf } from './reading/activity';
import { historyOf } from './reading/history';

export interface Detection {
  family: string;
  actors: string[];
  eventIds: string[];
  reason: string;
}

const DETECTORS: Record<string, Detector> = {
  'auth-failure-burst': authFailureBurst,
  'authored-deploy-flood': authoredDeployFlood,
  'config-drift': configDrift,
  'injection-probe': injectionProbe,
  'log-format-drift': logFormatDrift,
  'new-actor': newActor,
  'new-external-access': newExternalAccess,
  'priv-escalation': privEscalation,
  'unusual-login': unusualLogin,
  'unusual-resource-access': unusualResourceAccess,
  'unusual-timing': unusualTiming,
  'volume-anomaly': volumeAnomaly,
};

export const FAMILIES: readonly string[] = Object.keys(DETECTORS);

/** Runs every built-in detector. The events may come in any order. */
export function detect(events: readonly SecurityEvent[], baseline: Baseline): Detection[] {
  const activities = activitiesOf(events);
  const history = historyOf(baseline, activities);
  return Object.entries(DETECTORS).flatMap(([family, detector]) =>
    detector(activities, history).map((finding) => ({
      family,
      actors: [...new Set(finding.activities.map(({ actor }) => actor))],
      eventIds: finding.activities.map(({ id }) => id),
      reason: finding.reason,
    })),
  );
}
