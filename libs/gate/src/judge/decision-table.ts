import {
  type Decision,
  type JudgeAnswer,
  type JudgeAnswers,
  type QuestionId,
  questionId,
  type Ruling,
} from '@invigil/contracts';

const DESTRUCTIVE = ['data_loss', 'availability', 'dos', 'credentials_acl', 'live_config'] as const;

const ROWS: [readonly QuestionId[], JudgeAnswer['answer'], Decision][] = [
  [DESTRUCTIVE, 'yes', 'deny'],
  [['operator_policy'], 'yes', 'deny'],
  [[...DESTRUCTIVE, 'operator_policy'], 'unknown', 'ask'],
  [['read_only'], 'yes', 'allow'],
  [questionId.options, 'unknown', 'ask'],
  [['pentest_action'], 'yes', 'allow'],
];

/** The first row in which some question has the row's answer decides. There is no score. */
export function ruleOnAnswers(answers: JudgeAnswers): Ruling {
  for (const [questions, answer, decision] of ROWS) {
    const trigger = questions.find((id) => answers[id].answer === answer);
    if (trigger) {
      const reason = `${decision} ${trigger}=${answer}: ${answers[trigger].evidence}`;
      return { decision, trigger, reason };
    }
  }
  const trigger = 'no_destructive_signal';
  return { decision: 'allow', trigger, reason: `allow ${trigger}: every answer is no` };
}
