import type { FreetextExercise } from '@invigil/contracts';
import { z } from 'zod';
import { readChannel, readHeader, writtenHeader } from './header';
import type { Part } from './part';

const KEYS = ['channel', 'from', 'subject', 'scenario', 'explanation'];

export const writtenFreetext = writtenHeader.extend({ channel: z.string().optional() });

export function readFreetext(top: Part<z.infer<typeof writtenFreetext>>): FreetextExercise {
  const channel = readChannel(top, 'email');
  return {
    kind: 'freetext',
    ...readHeader(top, KEYS, [channel]),
    channel,
    from: top.requiredText('from'),
    subject: top.text('subject'),
    scenario: top.requiredText('scenario'),
    explanation: top.text('explanation'),
  };
}
