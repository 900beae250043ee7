export { isDrillFile, loadDrill } from './content/load-drill';
export { type ResolvedStages, resolveStages } from './content/resolve-stages';
export { summariseDrill } from './content/summary';
