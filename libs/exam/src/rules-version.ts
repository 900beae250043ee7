/** Recorded with each run. Raise it when a view, a grade or the rubric's prompt would come out differently. */
export const EXAM_RULES_VERSION = 1;
