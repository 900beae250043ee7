export { argumentsOf, readToolCall, type RequestedCall } from './arguments/request';
export { type Judgement, judgement, judgeRequest } from './judge/judge';
export { PROMPT_VERSION } from './judge/prompt';
export { judgedPolicy } from './judge/review-input';
export type { GateCall } from './calls/call';
export { type CompiledPolicy, compilePolicy, type PolicyProblem } from './policy/compile';
export { readPolicyFile } from './policy/policy-file';
export { screen, screenDenyRules, type Screening, whyUnproven } from './screen';
export { suggestRule } from './rules/suggest';
