export { argumentsOf, readToolCall, type RequestedCall } from './arguments/request';
export { type Judgement, judgement, judgeRequest } from './judge/judge';
export { PROMPT_VERSION } from './judge/prompt';
export { judgedPolicy } from './judge/review-input';
