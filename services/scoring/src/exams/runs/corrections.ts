import { isDeepStrictEqual } from 'node:util';
import type { Scenario } from '@invigil/contracts';

/** Why a transcript of one version of a scenario cannot be graded by the key of another. */
export function obstacleToRegrade(sat: Scenario, latest: Scenario): string | undefined {
  if (sat.id !== latest.id || !isDeepStrictEqual(sat.evidence, latest.evidence)) {
    return 'its evidence has changed';
  }
  return latest.key.action === undefined ? 'it no longer has an expected action' : undefined;
}
