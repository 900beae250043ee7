export { retryAfterMs } from './failure';
export { createModel, type Model } from './model';
export {
  type ModelEndpoint,
  type ModelSettings,
  ModelSettingsError,
  readModelSettings,
} from './settings';
