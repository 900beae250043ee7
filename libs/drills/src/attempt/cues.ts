import type { Language, LocalizedText, Principle } from '@invigil/contracts';

const LESSONS: Record<Principle, LocalizedText> = {
  authority: {
    en: 'Authority: a rank or an official name stands in for proof. Check through a contact that you already have.',
    id: 'Otoritas: jabatan atau nama resmi dipakai sebagai pengganti bukti. Periksa lewat kontak yang sudah Anda miliki.',
  },
  scarcity: {
    en: 'Scarcity: a deadline or a last chance leaves no time to think. A real request survives a pause.',
    id: 'Kelangkaan: tenggat atau kesempatan terakhir membuat Anda tak sempat berpikir. Permintaan yang sah bisa menunggu.',
  },
  commitment: {
    en: 'Commitment: a small yes is used to get a larger one. You may refuse at any step.',
    id: 'Komitmen: persetujuan kecil dipakai untuk meminta yang lebih besar. Anda boleh menolak di langkah mana pun.',
  },
  reciprocity: {
    en: 'Reciprocity: a gift or a favour is meant to put you in debt. You owe nothing for what you did not ask for.',
    id: 'Timbal balik: hadiah atau bantuan dimaksudkan agar Anda merasa berutang. Anda tidak berutang atas hal yang tidak Anda minta.',
  },
  liking: {
    en: 'Liking: warmth and flattery make it awkward to say no. Judge the request, not the person.',
    id: 'Rasa suka: keramahan dan pujian membuat Anda sungkan menolak. Nilai permintaannya, bukan orangnya.',
  },
  social_proof: {
    en: 'Social proof: you are told that others have already done it. That is easy to claim, so decide for yourself.',
    id: 'Bukti sosial: Anda diberi tahu bahwa orang lain sudah melakukannya. Itu mudah dikarang, jadi putuskan sendiri.',
  },
};

const GENERAL_LESSON: LocalizedText = {
  en: 'When a request for money, access or information is unexpected, check it through a contact that you already have.',
  id: 'Jika ada permintaan uang, akses, atau informasi yang tak terduga, periksa lewat kontak yang sudah Anda miliki.',
};

/** The author's explanations, then the lesson of each principle. There is always one cue. */
export function cuesOf(
  explanations: (LocalizedText | null)[],
  principles: Principle[],
  language: Language,
): string[] {
  const cues = [...explanations, ...principles.map((principle) => LESSONS[principle])];
  const texts = new Set(cues.flatMap((cue) => cue?.[language] ?? []));
  return texts.size > 0 ? [...texts] : [GENERAL_LESSON[language]];
}
