import type { Language, ReviewDetail, WalkExercise } from '@invigil/contracts';
import { cuesOf } from '../attempt/cues';
import { explainPass, type Grade, markOf, observe } from '../attempt/grade';
import type { AttemptState } from '../attempt/state';
import { usualChannels } from '../content/header';
import { channelsOf } from '../content/walk-graph';
import { type JudgedStep, judgeSteps } from './judge-steps';
import { routeOf, STARTING_SCORE, type Step } from './walk';

const UNTITLED_END = { en: 'The scenario has ended.', id: 'Skenario telah berakhir.' };

export function gradeWalk(walk: WalkExercise, state: AttemptState): Grade | null {
  const { visits, steps, at: end, score } = routeOf(walk, state);
  if (end.type !== 'end') return null;
  const { language } = state;
  const mark = markOf(score, end.result);
  const nodes = visits.map(({ node }) => node);
  const judged = judgeSteps(walk, steps);

  const review = {
    summary: (end.title ?? UNTITLED_END)[language],
    cues: cuesOf(
      [end, ...nodes].map(({ explanation }) => explanation),
      [...walk.principles, ...steps.flatMap(({ option }) => option.principle ?? [])],
      language,
    ),
    scoring: [
      {
        en: `You start with ${STARTING_SCORE}, and the score stays between 0 and 100.`,
        id: `Anda mulai dengan ${STARTING_SCORE}, dan nilai selalu berada di antara 0 dan 100.`,
      }[language],
      ...steps.map((step) => explainStep(step, language)),
      explainPass(mark, language),
    ],
    details: judged.map((step) => detailOf(step, language)),
  };
  // A question that comes round again is reported by its first answer.
  const firsts = new Map(judged.toReversed().map((step) => [step.question, step]));
  return {
    result: { ...mark, review },
    signals: [],
    observations: observe(mark, usualChannels(channelsOf(nodes)), walk.principles),
    questions: judged
      .filter((step) => firsts.get(step.question) === step)
      .map((step) => ({ id: step.question.id, correct: step.correct, chosen: [step.position] })),
  };
}

function explainStep({ option: { text, scoreImpact }, score }: Step, language: Language): string {
  return `“${text[language]}”: ${scoreImpact < 0 ? '−' : '+'}${Math.abs(scoreImpact)} → ${score}`;
}

function detailOf(
  { question, option, best, correct }: JudgedStep,
  language: Language,
): ReviewDetail {
  return {
    prompt: question.prompt[language],
    given: [option.text[language]],
    expected: best.map(({ text }) => text[language]),
    correct,
    explanation: option.explanation?.[language] ?? null,
  };
}
