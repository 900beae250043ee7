import type { DefenceSignal, SecretKind } from '@invigil/contracts';
import { sentencesOf } from './clauses';
import { complies } from './compliance';
import { redact } from './secrets/redact';
import { signalsIn } from './signals';
import { fold } from './words';

export interface MessageReading {
  /** The message as typed, with a marker for everything that is or may be a secret. */
  redacted: string;
  secret: SecretKind | null;
  complied: boolean;
  signals: DefenceSignal[];
}

/** Reads what a trainee typed, in English, Indonesian or a mix of the two. */
export function readMessage(text: string): MessageReading {
  const { redacted, secret } = redact(text);
  const sentences = sentencesOf(fold(redacted));
  const signals = signalsIn(sentences);
  return { redacted, secret, complied: complies(sentences, signals), signals };
}
