/** `maybe`: it depends on a word that is known only once the shell runs. */
export type Match = 'yes' | 'maybe' | 'no';

export const any = (matches: Match[]): Match =>
  matches.includes('yes') ? 'yes' : matches.includes('maybe') ? 'maybe' : 'no';

export const all = (matches: Match[]): Match =>
  matches.includes('no') ? 'no' : matches.includes('maybe') ? 'maybe' : 'yes';
