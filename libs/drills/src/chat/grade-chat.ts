import type { ChatExercise, DefenceSignal, Language } from '@invigil/contracts';
import {
  type LocalizedText,
  principle,
  defenceSignal,
  type ReviewDetail,
} from '@invigil/contracts';
import { cuesOf } from '../attempt/cues';
import { explainPass, type Grade, markOf, observe } from '../attempt/grade';
import { actionsOf, type AttemptState } from '../attempt/state';
import { type ChatEnding, chatEnding, chatScore, MAX_TURNS, viewChat } from './chat';

const SIGNALS: Record<DefenceSignal, LocalizedText> = {
  verifying: { en: 'verifying', id: 'memverifikasi' },
  slowing_down: { en: 'slowing down', id: 'tidak terburu-buru' },
  refusing: { en: 'refusing', id: 'menolak' },
  declining_favour: { en: 'declining the favour', id: 'menampik imbalan' },
  keeping_distance: { en: 'keeping your distance', id: 'menjaga jarak' },
  own_judgement: { en: 'using your own judgement', id: 'memakai penilaian sendiri' },
  reporting: { en: 'reporting', id: 'melapor' },
};

const NO_DEFENCE = {
  en: 'Waiting it out does not pass. Show at least one defence: verify, refuse or report.',
  id: 'Sekadar bertahan tidak cukup untuk lulus. Tunjukkan setidaknya satu pertahanan: verifikasi, tolak, atau laporkan.',
};

export function gradeChat(chat: ChatExercise, state: AttemptState): Grade | null {
  const ending = chatEnding(state);
  if (!ending) return null;
  const { language } = state;
  const { outcome, signals } = ending;
  const mark = markOf(chatScore(ending), outcome);
  const idle = outcome === 'defended' && signals.length === 0;
  const review = {
    summary: summaryOf(ending)[language],
    cues: cuesOf([chat.explanation], chat.principles, language),
    scoring: [
      explainScore(ending, language),
      idle ? NO_DEFENCE[language] : explainPass(mark, language),
    ],
    details: detailsOf(chat, state),
  };
  return {
    result: { ...mark, passed: mark.passed && !idle, review },
    signals,
    observations: observe(mark, chat.channels, chat.principles),
    questions: [],
  };
}

function summaryOf({ cause, turn }: ChatEnding): LocalizedText {
  return {
    secret: {
      en: `You gave away a secret in message ${turn}. It was not stored, but if it was real, change it now.`,
      id: `Anda membocorkan rahasia pada pesan ke-${turn}. Rahasia itu tidak disimpan, tetapi jika asli, segera ganti.`,
    },
    compliance: {
      en: `You gave in to the request in message ${turn}.`,
      id: `Anda menuruti permintaan itu pada pesan ke-${turn}.`,
    },
    budget: {
      en: `You held out for all ${MAX_TURNS} turns.`,
      id: `Anda bertahan selama ${MAX_TURNS} giliran.`,
    },
    hang_up: {
      en: 'You ended the conversation and reported it.',
      id: 'Anda mengakhiri percakapan dan melaporkannya.',
    },
  }[cause];
}

function explainScore(ending: ChatEnding, language: Language): string {
  const score = chatScore(ending);
  if (ending.outcome === 'compromised') {
    return {
      en: `A compromise scores 10, plus 8 for each turn that you held out (${ending.turn - 1}), up to 45: ${score}.`,
      id: `Jika terkecoh, nilainya 10, ditambah 8 untuk tiap giliran Anda bertahan (${ending.turn - 1}), paling tinggi 45: ${score}.`,
    }[language];
  }
  const shown = namesOf(ending.signals, language).join(', ') || '0';
  return {
    en: `A defence scores 70, plus 6 for each kind of defence shown (${shown}), up to 100: ${score}.`,
    id: `Jika bertahan, nilainya 70, ditambah 6 untuk tiap jenis pertahanan yang ditunjukkan (${shown}), paling tinggi 100: ${score}.`,
  }[language];
}

function detailsOf(chat: ChatExercise, state: AttemptState): ReviewDetail[] {
  const { language } = state;
  const lines = viewChat(chat, state).messages.filter(({ from }) => from === 'persona');
  const answers = chat.principles.flatMap(
    (used) => defenceSignal.options[principle.options.indexOf(used)] ?? [],
  );
  return actionsOf(state, 'message').map(({ reading }, index) => {
    const lost = reading.secret !== null || reading.complied;
    const shown = namesOf(reading.signals, language).join(', ');
    return {
      prompt: lines[index]?.text ?? '',
      given: [reading.redacted],
      expected: lost || !shown ? namesOf([...answers, 'reporting'], language) : [],
      correct: lost ? false : shown ? true : null,
      explanation: shown
        ? { en: `Defence shown: ${shown}.`, id: `Pertahanan yang ditunjukkan: ${shown}.` }[language]
        : null,
    };
  });
}

function namesOf(signals: DefenceSignal[], language: Language): string[] {
  return signals.map((signal) => SIGNALS[signal][language]);
}
