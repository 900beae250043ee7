import type { Campaign, ContentDocument, Exercise } from '@invigil/contracts';
import { loadDrill } from '@invigil/drills';
import { isScenarioFile, loadScenario } from '@invigil/exam';
import { type Loaded, loaded, YamlFile } from '@invigil/files';

/** A campaign's stages are not yet linked to their exercises. */
export type ReadDocument = Extract<ContentDocument, { kind: 'scenario' }> | Exercise | Campaign;

const MAX_PROBLEMS = 1000;

export function readDocument(source: string): Loaded<ReadDocument> {
  const read = readWhole(source);
  // Errors first, so that a refusal keeps its cause.
  const problems = (['error', 'warning'] as const)
    .flatMap((wanted) => read.problems.filter(({ severity }) => severity === wanted))
    .slice(0, MAX_PROBLEMS);
  return { ...read, problems: problems.toSorted((a, b) => a.line - b.line) };
}

function readWhole(source: string): Loaded<ReadDocument> {
  const file = YamlFile.read(source);
  if (!file.ok) return file;
  if (!isScenarioFile(file.value)) return loadDrill(file.value);
  const scenario = loadScenario(file.value);
  return scenario.ok
    ? loaded({ kind: 'scenario', ...scenario.value }, scenario.problems)
    : scenario;
}
