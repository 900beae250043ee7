import type { GateRule } from '@invigil/contracts';
import { entriesOf, type ParsedCall, type Step } from '../calls/call';
import { isInside, type Place, resolve } from '../shell/place';
import { literal } from '../shell/word';
import { fitsPathWildcard, fitsWildcard } from '../wildcard';
import { type CommandPrefix, resembles, startsWith } from './command-prefix';

/** `maybe`: it depends on a word that is known only once the shell runs. */
export type Match = 'yes' | 'maybe' | 'no';

export interface Rule extends GateRule {
  prefixes?: readonly CommandPrefix[];
}

const any = (matches: Match[]): Match =>
  matches.includes('yes') ? 'yes' : matches.includes('maybe') ? 'maybe' : 'no';
const all = (matches: Match[]): Match =>
  matches.includes('no') ? 'no' : matches.includes('maybe') ? 'maybe' : 'yes';

/** A deny or ask rule catches a call if any step of it, and any path of that step, fits. */
export function catches(rule: Rule, call: ParsedCall): Match {
  if (!fitsCall(rule, call)) return 'no';
  const { prefixes, path, writes } = rule;
  if (!prefixes && !path && !writes) return 'yes';
  const anyPlace = (wanted: Patterns | undefined, places: readonly Place[]) =>
    wanted ? any(places.map((place) => fitsPlace(wanted, place, call.project, true))) : 'yes';
  return any(
    call.steps.map((step) => {
      const words = step.command?.words ?? [];
      const named = prefixes ? any(prefixes.map((prefix) => resembles(prefix, words))) : 'yes';
      if (named === 'no') return named;
      return all([named, anyPlace(path, everyPlace(step)), anyPlace(writes, step.written)]);
    }),
  );
}

/** An allow rule covers a step only if all of it surely fits. */
export function covers(rule: Rule, call: ParsedCall, step: Step): boolean {
  const { prefixes, path, writes } = rule;
  const allPlaces = (wanted: Patterns | undefined, places: readonly Place[]) =>
    !wanted ||
    (places.length > 0 &&
      places.every((place) => fitsPlace(wanted, place, call.project, false) === 'yes'));
  return (
    (!prefixes || prefixes.some((prefix) => startsWith(prefix, step.command?.words ?? []))) &&
    allPlaces(path, path === 'inside' || step.paths.length === 0 ? everyPlace(step) : step.paths) &&
    allPlaces(writes, step.written)
  );
}

/** The conditions that concern the call as a whole. */
export function fitsCall({ action, tool, agent, argument }: Rule, call: ParsedCall): boolean {
  if (tool && !fitsOne(tool, call.tool)) return false;
  const names = call.agent ? [call.agent.id, call.agent.name] : [];
  if (agent && !names.some((name) => fitsOne(agent, name))) return false;
  if (!argument) return true;
  const wanted = [argument.value].flat().map(String);
  const values = valuesAt(call.arguments, argument.name);
  const fits = (value: unknown) => fitsValue(wanted, value, action === 'allow');
  return action === 'allow' ? values.length > 0 && values.every(fits) : values.some(fits);
}

type Patterns = string | readonly string[];

const fitsOne = (patterns: Patterns, text: string) =>
  [patterns].flat().some((pattern) => fitsWildcard(pattern, text));

const everyPlace = ({ command, paths }: Step) => [...paths, ...(command?.folders ?? [])];

function fitsPlace(patterns: Patterns, place: Place, project: Place, anyCase: boolean): Match {
  if (place.kind === 'dynamic') return 'maybe';
  const fold = (path: string) => (anyCase ? path.toLowerCase() : path);
  return any(
    [patterns].flat().map((pattern) => {
      if (pattern === 'inside' || pattern === 'outside') {
        return isInside(project, place) === (pattern === 'inside') ? 'yes' : 'no';
      }
      const wanted = fold(resolve(project, literal(pattern)).path);
      if (fitsPathWildcard(wanted, fold(place.path))) return 'yes';
      return place.kind === 'glob' && mayOverlap(wanted, fold(place.path)) ? 'maybe' : 'no';
    }),
  );
}

/** Whether a shell's glob could name a file under a rule's pattern. It never matches a leading dot. */
function mayOverlap(pattern: string, glob: string): boolean {
  const wanted = pattern.split('/');
  for (const [at, segment] of glob.split('/').entries()) {
    const name = wanted[at];
    if (name === undefined) return false;
    if (name === '**' || segment === '**') return true;
    if (name.startsWith('.') && !segment.startsWith('.')) return false;
    if (!segment.includes('[') && !fitsWildcard(segment, name) && !fitsWildcard(name, segment))
      return false;
  }
  return true;
}

/** The values at a dotted name. A list stands for its items, and a missing value is `undefined`. */
function valuesAt(root: unknown, name: string): unknown[] {
  const keys = entriesOf(root).has(name) ? [name] : name.split('.');
  return keys.reduce<unknown[]>(
    (values, key) => values.flatMap((value) => entriesOf(value).get(key)),
    [root],
  );
}

function fitsValue(wanted: readonly string[], value: unknown, exactly: boolean): boolean {
  if (typeof value === 'string' || typeof value === 'boolean')
    return fitsOne(wanted, String(value));
  if (typeof value !== 'number') return false;
  // A long number arrives rounded, so it stands for several.
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return !exactly && wanted.some((text) => Number(text) === value || /[*?]/.test(text));
  }
  return fitsOne(wanted, String(value));
}
