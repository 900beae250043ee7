import { deadLetterRoutes } from './api/dead-letters';
import { attemptRoutes } from './attempts/routes';
import { contentRoutes } from './content/routes';
import { identityRoutes } from './identity/routes';

const riskDeadLetters = deadLetterRoutes('risk');

/** Every operation of the API, by its OpenAPI `operationId`. The guard refuses any other. */
export const routes = {
  ...identityRoutes,
  ...contentRoutes,
  ...attemptRoutes,
  listRiskDeadLetters: riskDeadLetters.list,
  replayRiskDeadLetter: riskDeadLetters.replay,
};
