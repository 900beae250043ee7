import type { Mention } from './mentions';
import { assets } from './wording/acts';
import {
  assent,
  auxiliaries,
  commitment,
  distancing,
  negators,
  otherPeople,
  predicates,
  speaker,
} from './wording/grammar';
import { isPast, standsAlone } from './wording/inflections';
import type { Words } from './words';

/** What a clause with no subject takes from the clause before it. */
export type Inherited = 'speaker' | 'disowned' | 'nothing';

/**
 * Whether the trainee says that they did, are doing or will do the act. Only known auxiliaries may
 * stand between subject and verb, so an unforeseen "almost" or "would rather not" accuses nobody.
 */
export function isOwnAct(act: Mention, inherited: Inherited, agreeing: boolean): boolean {
  const { head, lead } = splitLead(act.before);
  const verb = act.phrase[0] ?? '';
  const stated = standsAlone(verb) || commitment.occursIn(lead);

  if (speaker.occursIn(lead)) return (stated || agreeing) && !isEmbedded(head);
  if (head.length === 0) {
    if (inherited !== 'nothing') return inherited === 'speaker';
    const ordered = lead.at(-1) === 'just' && !standsAlone(verb);
    return stated && !ordered && !predicates.occursIn(act.after);
  }
  return isPassive(head) && (isPast(verb) || commitment.occursIn(lead));
}

/** Whether a clause starts with the trainee as its subject, and affirms what follows. */
export function speaksForSelf(words: Words): boolean {
  const rest = words.slice(
    Math.max(
      0,
      words.findIndex((_, at) => speaker.opens(words, at)),
    ),
  );
  const head = words.slice(0, words.length - rest.length);
  return speaker.opens(rest) && !isEmbedded(head) && !isEmbedded(rest.slice(0, 4), 4);
}

/** Splits what precedes a verb into its subject and auxiliaries (the lead), and the rest. */
function splitLead(before: Words): { head: Words; lead: Words } {
  let start = before.length;
  while (!speaker.opens(before, start)) {
    const lists = [speaker, commitment, auxiliaries, assent];
    const length = Math.max(...lists.map((list) => list.lengthUpTo(before, start)));
    if (length === 0) break;
    start -= length;
  }
  start = assent.runUpTo(before, start);
  return { head: before.slice(0, start), lead: before.slice(start) };
}

/** "You think I'll pay", "there is no way I'm paying", "tidak akan saya kirim". */
function isEmbedded(head: Words, negatorReach = 3): boolean {
  return distancing.occursIn(head) || negators.occursIn(head.slice(-negatorReach));
}

/** "The payment has been sent", "dananya sudah dikirim", "it's installed". */
function isPassive(head: Words): boolean {
  const aboutAsset = assets.occursIn(head.slice(-2)) || head.join(' ') === 'it';
  return aboutAsset && !isEmbedded(head, head.length) && !otherPeople.occursIn(head);
}
