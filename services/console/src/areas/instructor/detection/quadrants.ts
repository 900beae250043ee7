export interface Detection {
  dPrime: number;
  criterion: number;
}

/** At a d′ of 1, someone with no bias judges about seven messages in ten rightly. */
export const SHARP = 1;

/** In the order of the plot: top left, top right, bottom left, bottom right. */
export const QUADRANTS = [
  {
    id: 'vigilant',
    name: 'Vigilant',
    meaning: 'Tells pretexts from real messages, and reports when in doubt. Give harder inboxes.',
  },
  {
    id: 'discerning',
    name: 'Discerning',
    meaning: 'Tells them apart, and reports when sure. Say that a false alarm is welcome.',
  },
  {
    id: 'jumpy',
    name: 'Jumpy',
    meaning: 'Reports a lot, real messages too. Teach the cues: more warnings will not help.',
  },
  {
    id: 'trusting',
    name: 'Trusting',
    meaning: 'Cannot tell them apart and seldom reports, so pretexts get through. Start here.',
  },
] as const;

export function quadrantOf({ dPrime, criterion }: Detection) {
  const [vigilant, discerning, jumpy, trusting] = QUADRANTS;
  if (dPrime >= SHARP) return criterion < 0 ? vigilant : discerning;
  return criterion < 0 ? jumpy : trusting;
}
