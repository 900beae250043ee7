import { type JudgeAnswers, judgeAnswers } from '@invigil/contracts';
import { readJson } from '@invigil/files';

export type ReadReply = { ok: true; answers: JudgeAnswers } | { ok: false; message: string };

/** Accepts the answer object and nothing else. Nothing is repaired, and nothing is fished out. */
export function readJudgeReply(reply: string): ReadReply {
  const json = readJson(reply);
  if (!json.ok) return { ok: false, message: json.message };
  const { data, error } = judgeAnswers.safeParse(json.value);
  if (data) return { ok: true, answers: data };
  const faults = error.issues.map(
    ({ path, message }) => `${path.join('.') || 'reply'}: ${message}`,
  );
  return { ok: false, message: `${faults.join('; ').slice(0, 200)}.` };
}
