export { isScenarioFile, loadScenario } from './scenario/load-scenario';
export { duplicateIds, type SuiteFile } from './scenario/suite';
export { wilson } from './statistics/wilson';
