import type { Drill, DrillHeader, DrillSummary, Language } from '@invigil/contracts';

export function summariseDrill(
  drill: DrillHeader & Pick<Drill, 'kind'>,
  language: Language,
): DrillSummary {
  const { kind, title, description, difficulty, estimatedMinutes } = drill;
  return {
    kind,
    title: title[language],
    description: description[language],
    difficulty,
    estimatedMinutes,
  };
}
