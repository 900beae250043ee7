export { Bubble, Message, Sender, Words } from './message';
export { PassBadge, Review } from './review';
export { StepMessages, Transcript } from './transcript';
export { KIND_ICONS, useChannel, useVocabulary } from './vocabulary';
