import { messages } from '../../language';

export const useAssignmentText = messages({
  en: {
    due: 'Due',
    opens: 'Opens',
    overdue: 'Overdue',
    origins: { follow_up: 'Follow-up', retest: 'Retest' },
    reasons: {
      follow_up: 'More practice at something that caught you out.',
      retest: 'A check that what you learned has stayed.',
    },
    endings: {
      completed: 'Completed',
      failed: 'No attempts left',
      withdrawn: 'No longer assigned',
      closed: 'Closed',
      cancelled: 'Cancelled',
    },
    passMark: (mark: number) => `Pass mark ${mark}`,
    stagesDone: (done: number, all: number) => `${done} of ${all} stages done`,
    stages: {
      locked: 'Locked',
      not_started: 'Not started',
      in_progress: 'Not passed yet',
      passed: 'Passed',
      failed: 'No attempts left',
      waived: 'Waived',
    },
    locks: {
      always: 'Locked',
      complete_previous: 'Opens when you finish the stage before',
      pass_previous: 'Opens when you pass the stage before',
    },
    best: (score: number) => `best score ${score}`,
    used: (attempts: number, limit: number) => `${attempts} of ${limit} attempts used`,
    review: 'Review',
  },
  id: {
    due: 'Tenggat',
    opens: 'Dibuka',
    overdue: 'Terlambat',
    origins: { follow_up: 'Latihan lanjutan', retest: 'Uji ulang' },
    reasons: {
      follow_up: 'Latihan tambahan untuk hal yang sempat mengecoh Anda.',
      retest: 'Memastikan yang Anda pelajari masih melekat.',
    },
    endings: {
      completed: 'Selesai',
      failed: 'Jatah percobaan habis',
      withdrawn: 'Tidak lagi ditugaskan',
      closed: 'Ditutup',
      cancelled: 'Dibatalkan',
    },
    passMark: (mark: number) => `Nilai lulus ${mark}`,
    stagesDone: (done: number, all: number) => `${done} dari ${all} tahap selesai`,
    stages: {
      locked: 'Terkunci',
      not_started: 'Belum dimulai',
      in_progress: 'Belum lulus',
      passed: 'Lulus',
      failed: 'Jatah percobaan habis',
      waived: 'Dibebaskan',
    },
    locks: {
      always: 'Terkunci',
      complete_previous: 'Terbuka setelah tahap sebelumnya selesai',
      pass_previous: 'Terbuka setelah Anda lulus tahap sebelumnya',
    },
    best: (score: number) => `nilai terbaik ${score}`,
    used: (attempts: number, limit: number) => `${attempts} dari ${limit} percobaan terpakai`,
    review: 'Ulasan',
  },
});
