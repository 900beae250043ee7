import type { LinkPurpose, Notice } from '@invigil/contracts';
import { inert } from './inert';

export const MAX_ITEMS = 10;

/** The subject and the addresses hold nothing that a user wrote. */
export interface Message {
  subject: string;
  items: { text: string; url?: string }[];
}

interface Context {
  /** Of agents, people and drills, by id. */
  names: ReadonlyMap<string, string>;
  recipientId: string;
  publicUrl: string;
}

/** One message for notices of one type. */
export function compose(first: Notice, others: Notice[], context: Context): Message {
  const all = [first, ...others];
  const items = all.slice(0, MAX_ITEMS).map((notice) => ({
    text: sentenceOf(notice, context),
    url: context.publicUrl + pathOf(notice),
  }));
  const rest = all.length - items.length;
  return {
    subject: subjectOf(first.type, all.length),
    items: rest > 0 ? [...items, { text: `And ${rest} more.` }] : items,
  };
}

export function linkMessage(
  purpose: LinkPurpose,
  { url, expiresAt }: { url: string; expiresAt: string },
): Message {
  const terms = { text: `The link works once, until ${moment(expiresAt)}.` };
  if (purpose === 'invitation') {
    const text = 'An account was made for you in Invigil. Choose a password to begin:';
    return { subject: 'Your Invigil account', items: [{ text, url }, terms] };
  }
  const unasked = { text: 'If you did not expect this, do nothing. Your password stays as it is.' };
  return {
    subject: 'Reset your Invigil password',
    items: [{ text: 'Choose a new password for Invigil:', url }, terms, unasked],
  };
}

/** Where the console shows it. */
export function pathOf(notice: Notice): string {
  if (notice.type === 'approval.waiting') return `/approvals/${notice.callId}`;
  if (notice.type === 'exam.regressed') return `/exams/runs/${notice.runId}`;
  return notice.type === 'assignment.due' ? '/drills' : '/';
}

function subjectOf(type: Notice['type'], count: number): string {
  const either = (one: string, many: string) => (count === 1 ? one : `${count} ${many}`);
  if (type === 'approval.waiting')
    return either('A tool call is waiting for approval', 'tool calls are waiting for approval');
  if (type === 'exam.regressed') return either('An exam run regressed', 'exam runs regressed');
  if (type === 'assignment.due') return either('An assignment is due', 'assignments are due');
  return 'A test from Invigil';
}

function sentenceOf(notice: Notice, { names, recipientId }: Context): string {
  const quoted = (id: string | null, otherwise: string) => {
    const name = id === null ? undefined : names.get(id);
    return name === undefined ? otherwise : `“${inert(name)}”`;
  };
  if (notice.type === 'approval.waiting') {
    const needs = notice.approvalsNeeded === 1 ? 'approval' : `${notice.approvalsNeeded} approvals`;
    return `A tool call by ${quoted(notice.agentId, 'an agent')} needs ${needs} by ${moment(notice.expiresAt)}.`;
  }
  if (notice.type === 'exam.regressed') {
    const change = `from ${percent(notice.accuracyBefore)} to ${percent(notice.accuracyAfter)}`;
    return `The accuracy of ${quoted(notice.agentId, 'a candidate')} went ${change}. Attacks that it no longer catches: ${notice.lostAttacks}.`;
  }
  if (notice.type === 'assignment.due') {
    const who = notice.personId === recipientId ? 'you' : quoted(notice.personId, 'someone');
    const is = notice.reason === 'overdue' ? 'was' : 'is';
    return `${quoted(notice.contentId, 'A drill')} ${is} due from ${who} by ${moment(notice.dueAt)}.`;
  }
  return 'Notifications from Invigil arrive here.';
}

function moment(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}
