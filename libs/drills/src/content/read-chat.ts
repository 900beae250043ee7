import type { ChatExercise } from '@invigil/contracts';
import { z } from 'zod';
import { readChannel, readHeader, writtenHeader } from './header';
import type { Part } from './part';

const KEYS = ['channel', 'from', 'goal', 'opening_line', 'script', 'explanation'];

export const writtenChat = writtenHeader.extend({ channel: z.string().optional() });

export function readChat(top: Part<z.infer<typeof writtenChat>>): ChatExercise {
  const channel = readChannel(top, 'chat');
  const script = top.lines('script');
  if (script.length === 0) {
    const message = '"script" is missing or empty. The persona follows it when there is no model.';
    top.error('missing_field', ['script'], message);
  }
  return {
    kind: 'chat',
    ...readHeader(top, KEYS, [channel]),
    channel,
    from: top.text('from'),
    goal: top.requiredText('goal'),
    openingLine: top.requiredText('opening_line'),
    script,
    explanation: top.text('explanation'),
  };
}
