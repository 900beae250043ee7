import { analystRoutes } from './analyst-routes';
import { examCandidateRoutes } from './candidates';
import { examRunRoutes } from './run-routes';
import { examScheduleRoutes } from './schedules';
import { sittingRoutes } from './sitting-routes';
import { examSuiteRoutes } from './suites';

export const examRoutes = {
  ...examRunRoutes,
  ...sittingRoutes,
  ...analystRoutes,
  ...examCandidateRoutes,
  ...examSuiteRoutes,
  ...examScheduleRoutes,
};
