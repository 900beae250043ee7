import {
  type BlindView,
  type Scenario,
  scenario as scenarioSchema,
  type SittingCall,
  type ToolRequest,
} from '@invigil/contracts';
import {
  blind,
  type Blinding,
  blindOpening,
  digestOf,
  type EndedSitting,
  gradeSitting,
  replayCall,
  type Round,
  serveRound,
} from '@invigil/exam';
import { LRUCache } from 'lru-cache';

export interface ScenarioSource {
  /** Names the scenario's version. */
  key: string;
  /** For a thread it is JSON, which costs far less to copy. */
  scenario: Scenario | string;
}

/** What a sitting's view is made from. */
export type ViewSource = ScenarioSource & { blinding: Blinding };

const MAX_CACHED_EVENTS = 300_000;

/** Each thread has its own of both. */
const parsed = new LRUCache<string, Scenario>({ max: 4 });
const views = new LRUCache<string, BlindView>({
  max: 512,
  maxSize: MAX_CACHED_EVENTS,
  sizeCalculation: ({ events }) => events.length + 1,
});

const keyOf = ({ key, blinding }: Omit<ViewSource, 'scenario'>) => JSON.stringify([key, blinding]);

function scenarioOf({ key, scenario }: ScenarioSource): Scenario {
  if (typeof scenario !== 'string') return scenario;
  const whole = parsed.get(key) ?? scenarioSchema.parse(JSON.parse(scenario));
  parsed.set(key, whole);
  return whole;
}

function viewOf(source: ViewSource): BlindView {
  const view = views.get(keyOf(source)) ?? blind(scenarioOf(source), source.blinding);
  views.set(keyOf(source), view);
  return view;
}

/** Each sitting has a view of its own, which is of no use once it has ended. */
export function dropView(source: Omit<ViewSource, 'scenario'>): void {
  views.delete(keyOf(source));
}

export function digestScenario(source: ScenarioSource): string {
  return digestOf(scenarioOf(source));
}

export function openSitting({ source }: { source: ViewSource }) {
  return blindOpening(scenarioOf(source), source.blinding);
}

export function gradeEnded({ source, ended }: { source: ViewSource; ended: EndedSitting }) {
  return gradeSitting(scenarioOf(source), ended);
}

export function serveCalls(input: { source: ViewSource; calls: ToolRequest[] } & Round) {
  return serveRound(viewOf(input.source), input.calls, input);
}

export function replayCalls({ source, calls }: { source: ViewSource; calls: SittingCall[] }) {
  const view = viewOf(source);
  dropView(source);
  return calls.map((call) => replayCall(view, call));
}
