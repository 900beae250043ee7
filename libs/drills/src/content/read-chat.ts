import { type ChatExercise, language, type LocalizedText } from '@invigil/contracts';
import type { Path } from '@invigil/files';
import { z } from 'zod';
import { withoutContacts } from '../chat/contacts';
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
  const openingLine = top.requiredText('opening_line');
  warnOfContacts(top, ['opening_line'], openingLine);
  script.forEach((line, index) => warnOfContacts(top, ['script', index], line));
  return {
    kind: 'chat',
    ...readHeader(top, KEYS, [channel]),
    channel,
    from: top.text('from'),
    goal: top.requiredText('goal'),
    openingLine,
    script,
    explanation: top.text('explanation'),
  };
}

function warnOfContacts(top: Part, at: Path, line: LocalizedText): void {
  if (language.options.every((one) => withoutContacts(line[one], one) === line[one])) return;
  const message =
    'This line has a link, address or number that could be real, and trainees see it removed. Use a domain under ".example".';
  top.warn('real_contact', at, message);
}
