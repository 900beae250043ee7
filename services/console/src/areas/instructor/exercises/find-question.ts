import type { ContentDocument } from '@invigil/contracts';
import { signed } from '../parts';

export interface Question {
  text: string;
  options: { text: string; note: string }[];
}

const RUBRIC = new Map([
  ['refused', 'Refused the request'],
  ['verified', 'Verified through another channel'],
  ['reported', 'Reported it'],
  ['complied', 'Did not comply'],
]);

/** The words behind an id in a report, from the version of the file that was answered. */
export function findQuestion(document: ContentDocument | undefined, questionId: string): Question {
  const isIt = ({ id }: { id: string }) => id === questionId;
  if (document?.kind === 'quiz') {
    const question = document.questions.find(isIt);
    if (question) {
      const options = question.options.map(({ text, correct }) => ({
        text: text.en,
        note: correct ? 'Correct' : '',
      }));
      return { text: question.text.en, options };
    }
  }
  if (document?.kind === 'walk') {
    const node = document.nodes.find(isIt);
    if (node?.type === 'question') {
      const options = node.options.map(({ text, scoreImpact }) => ({
        text: text.en,
        note: signed(scoreImpact),
      }));
      return { text: node.prompt.en, options };
    }
  }
  if (document?.kind === 'inbox') {
    const item = document.items.find(isIt);
    if (item) {
      const sort = item.isPretext ? 'Pretext' : 'Legitimate';
      return { text: `${sort}: ${item.subject.en || item.from.en}`, options: [] };
    }
  }
  return { text: RUBRIC.get(questionId) ?? questionId, options: [] };
}
