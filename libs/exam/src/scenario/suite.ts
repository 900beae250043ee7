import type { FileProblem, Scenario } from '@invigil/contracts';
import type { YamlFile } from '@invigil/files';

export interface SuiteFile {
  path: string;
  file: YamlFile;
  scenario: Scenario;
}

/** An error for each file whose id an earlier file of the suite has. */
export function duplicateIds(
  suite: readonly SuiteFile[],
): { path: string; problem: FileProblem }[] {
  const firstPaths = new Map<string, string>();
  return suite.flatMap(({ path, file, scenario: { id } }) => {
    const first = firstPaths.get(id);
    if (first === undefined) {
      firstPaths.set(id, path);
      return [];
    }
    const message = `The id "${id}" is also used by ${first}.`;
    return [{ path, problem: file.error('duplicate_id', ['id'], message) }];
  });
}
