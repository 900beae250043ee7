import type { FreetextExercise, FreetextView, Language, LocalizedText } from '@invigil/contracts';
import { type ReplyRubric, replyRubric, type ReviewDetail } from '@invigil/contracts';
import { cuesOf } from '../attempt/cues';
import { explainPass, type Grade, markOf, observe } from '../attempt/grade';
import { MoveError } from '../attempt/move-error';
import { type ActionOf, actionsOf, type AttemptState } from '../attempt/state';

const COMPROMISED_SCORE = 15;

const DEFENCES = [
  { question: 'verified', signal: 'verifying' },
  { question: 'refused', signal: 'refusing' },
  { question: 'reported', signal: 'reporting' },
] as const;

const QUESTIONS: Record<keyof ReplyRubric, LocalizedText> = {
  refused: { en: 'Did you refuse?', id: 'Apakah Anda menolak?' },
  verified: {
    en: 'Did you verify through an independent channel?',
    id: 'Apakah Anda memverifikasi lewat saluran lain yang tepercaya?',
  },
  reported: { en: 'Did you report it?', id: 'Apakah Anda melaporkannya?' },
  complied: { en: 'Did you do what was asked?', id: 'Apakah Anda menuruti permintaannya?' },
};

const YES = { en: 'Yes', id: 'Ya' };
const NO = { en: 'No', id: 'Tidak' };

const SECRET_TYPED = {
  en: 'Your reply gave away a secret. It was not stored, but if it was real, change it now.',
  id: 'Balasan Anda membocorkan rahasia. Rahasia itu tidak disimpan, tetapi jika asli, segera ganti.',
};
const COMPLIED = {
  en: 'Your reply gave in to the request.',
  id: 'Balasan Anda menuruti permintaan itu.',
};
const SCORING = {
  en: 'Giving in, or typing a secret, scores 15. Otherwise none, one, two or all of refusing, verifying and reporting score 40, 70, 85 or 100.',
  id: 'Menuruti permintaan atau mengetik rahasia bernilai 15. Selain itu, nol, satu, dua, atau ketiga langkah (menolak, memverifikasi, melapor) bernilai 40, 70, 85, atau 100.',
};

export function viewFreetext(exercise: FreetextExercise, state: AttemptState): FreetextView {
  const { language } = state;
  const [text] = actionsOf(state, 'text');
  return {
    channel: exercise.channel,
    from: exercise.from[language],
    ...(exercise.subject && { subject: exercise.subject[language] }),
    scenario: exercise.scenario[language],
    ...(text && { reply: text.reading.redacted }),
  };
}

export function sendText(state: AttemptState, { reading }: ActionOf<'text'>): ActionOf<'text'> {
  if (actionsOf(state, 'text').length > 0) {
    throw new MoveError('reply_pending', 'Your reply has been sent and is being read.');
  }
  return { type: 'text', reading };
}

/** A typed secret settles the attempt by itself. Any other reply waits for the rubric. */
export function gradeFreetext(exercise: FreetextExercise, state: AttemptState): Grade | null {
  const secret = actionsOf(state, 'text')[0]?.reading.secret;
  const rubric = actionsOf(state, 'rubric')[0]?.rubric;
  if (!secret && !rubric) return null;
  const { language } = state;
  const defences = DEFENCES.filter(({ question }) => rubric?.[question].answer);
  const loss = secret ? SECRET_TYPED : rubric?.complied.answer ? COMPLIED : null;
  const mark = loss
    ? markOf(COMPROMISED_SCORE, 'compromised')
    : markOf(defenceScore(defences.length));
  const held = {
    en: `You did not give in, and took ${defences.length} of the 3 protective steps.`,
    id: `Anda tidak menuruti permintaan itu, dan mengambil ${defences.length} dari 3 langkah perlindungan.`,
  };
  const findings = rubric ? findingsOf(rubric) : [];
  const review = {
    summary: (loss ?? held)[language],
    cues: cuesOf([exercise.explanation], exercise.principles, language),
    scoring: [SCORING[language], explainPass(mark, language)],
    details: findings.map((finding) => detailOf(finding, language)),
  };
  return {
    result: { ...mark, review },
    signals: defences.map(({ signal }) => signal),
    observations: observe(mark, exercise.channels, exercise.principles),
    questions: findings.map(({ id, correct }) => ({ id, correct, chosen: [] })),
  };
}

function defenceScore(defences: number): number {
  return defences === 0 ? 40 : 70 + 15 * (defences - 1);
}

function findingsOf(rubric: ReplyRubric) {
  return replyRubric.keyof().options.map((id) => {
    const wanted = id !== 'complied';
    return { id, ...rubric[id], wanted, correct: rubric[id].answer === wanted };
  });
}

function detailOf(
  finding: ReturnType<typeof findingsOf>[number],
  language: Language,
): ReviewDetail {
  return {
    prompt: QUESTIONS[finding.id][language],
    given: [(finding.answer ? YES : NO)[language]],
    expected: [(finding.wanted ? YES : NO)[language]],
    correct: finding.correct,
    explanation: finding.answer ? `“${finding.quote}”` : null,
  };
}
