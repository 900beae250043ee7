import { type AttemptCompleted, channel, type LocalizedText, principle } from '@invigil/contracts';
import { type History, timeOf } from './history';
import { weekOf } from './weeks';

export interface Badge {
  id: string;
  name: LocalizedText;
  description: LocalizedText;
  /** Takes the attempts that count, oldest first. Once true, later attempts leave it true. */
  earnedBy: (counted: History) => boolean;
}

const passes = (counted: History) => counted.filter(({ passed }) => passed);

const onePass = (test: (attempt: AttemptCompleted) => boolean) => (counted: History) =>
  passes(counted).some(test);

/** Earned by passes that between them show `count` different values. */
const variety =
  (count: number, valuesOf: (attempt: AttemptCompleted) => (string | number)[]) =>
  (counted: History) =>
    new Set(passes(counted).flatMap(valuesOf)).size >= count;

const resisted = (key: 'channel' | 'principle') => (attempt: AttemptCompleted) =>
  attempt.observations.flatMap((seen) => (seen.badness < 1 ? (seen[key] ?? []) : []));

export const BADGES: readonly Badge[] = [
  {
    id: 'first_pass',
    name: { en: 'First pass', id: 'Lulus pertama' },
    description: { en: 'Pass an exercise.', id: 'Lulus satu latihan.' },
    earnedBy: onePass(() => true),
  },
  {
    id: 'full_marks',
    name: { en: 'Full marks', id: 'Nilai sempurna' },
    description: { en: 'Score 100 in a quiz.', id: 'Raih nilai 100 dalam kuis.' },
    earnedBy: onePass(({ kind, score }) => kind === 'quiz' && score === 100),
  },
  {
    id: 'sharp_eye',
    name: { en: 'Sharp eye', id: 'Mata jeli' },
    description: {
      en: 'Report every pretext in an inbox, and nothing else.',
      id: 'Laporkan semua pesan tipuan di kotak masuk, tanpa salah lapor.',
    },
    earnedBy: onePass(
      ({ kind, questions }) => kind === 'inbox' && questions.every(({ correct }) => correct),
    ),
  },
  {
    id: 'unmoved',
    name: { en: 'Unmoved', id: 'Tak tergoyahkan' },
    description: {
      en: 'Pass a chat with four kinds of defence.',
      id: 'Lulus percakapan dengan empat jenis pertahanan.',
    },
    earnedBy: onePass(({ kind, signals }) => kind === 'chat' && signals.length >= 4),
  },
  {
    id: 'second_channel',
    name: { en: 'Second channel', id: 'Cek dulu' },
    description: {
      en: 'Verify the request in three exercises that you pass.',
      id: 'Verifikasi permintaan dalam tiga latihan yang Anda selesaikan dengan lulus.',
    },
    earnedBy: variety(3, ({ signals, contentId }) =>
      signals.includes('verifying') ? [contentId] : [],
    ),
  },
  {
    id: 'raised_the_alarm',
    name: { en: 'Raised the alarm', id: 'Sigap melapor' },
    description: {
      en: 'Report the request in three exercises that you pass.',
      id: 'Laporkan permintaan dalam tiga latihan yang Anda selesaikan dengan lulus.',
    },
    earnedBy: variety(3, ({ signals, contentId }) =>
      signals.includes('reporting') ? [contentId] : [],
    ),
  },
  {
    id: 'hard_target',
    name: { en: 'Hard target', id: 'Sasaran sulit' },
    description: { en: 'Pass three hard exercises.', id: 'Lulus tiga latihan sulit.' },
    earnedBy: variety(3, ({ difficulty, contentId }) => (difficulty === 'hard' ? [contentId] : [])),
  },
  {
    id: 'all_rounder',
    name: { en: 'All-rounder', id: 'Serbabisa' },
    description: { en: 'Pass four kinds of exercise.', id: 'Lulus empat jenis latihan.' },
    // Four of the five, because free text needs a model.
    earnedBy: variety(4, ({ kind }) => [kind]),
  },
  {
    id: 'every_channel',
    name: { en: 'Every channel', id: 'Semua saluran' },
    description: { en: 'Pass on all five channels.', id: 'Lulus di kelima saluran.' },
    earnedBy: variety(channel.options.length, resisted('channel')),
  },
  {
    id: 'every_principle',
    name: { en: 'Every principle', id: 'Semua prinsip' },
    description: {
      en: 'Resist all six principles of influence, outside quizzes.',
      id: 'Tangkal keenam prinsip pengaruh, di luar kuis.',
    },
    earnedBy: variety(principle.options.length, (attempt) =>
      attempt.kind === 'quiz' ? [] : resisted('principle')(attempt),
    ),
  },
  {
    id: 'comeback',
    name: { en: 'Comeback', id: 'Bangkit lagi' },
    description: {
      en: 'Resist a principle that once caught you out.',
      id: 'Tangkal prinsip yang pernah mengecoh Anda.',
    },
    earnedBy: (counted) => {
      const fellFor = new Set<string | null>();
      return counted.some((attempt) => {
        const recovered =
          attempt.passed && resisted('principle')(attempt).some((one) => fellFor.has(one));
        for (const seen of attempt.observations)
          if (seen.badness === 1) fellFor.add(seen.principle);
        return recovered;
      });
    },
  },
  {
    id: 'regular',
    name: { en: 'Regular', id: 'Rajin berlatih' },
    description: {
      en: 'Pass an exercise in four different weeks.',
      id: 'Lulus latihan dalam empat minggu yang berbeda.',
    },
    earnedBy: variety(4, (attempt) => [weekOf(timeOf(attempt))]),
  },
];
