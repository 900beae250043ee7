import type { BlindView, ExamAction, FileProblem } from '@invigil/contracts';
import type { YamlFile } from '@invigil/files';

/** The most that any run shows of a scenario, beside its answer. */
export interface GradedFile {
  path: string;
  file: YamlFile;
  view: BlindView;
  action: ExamAction;
  mustMention: readonly string[];
}

export interface Giveaway {
  path: string;
  problem: FileProblem;
}
