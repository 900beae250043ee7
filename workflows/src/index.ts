export { campaign, campaignSignal } from './campaign/campaign';
export { followUp } from './campaign/follow-up';
export { toolCall, toolCallChanged } from './tool-call/tool-call';
export { turnUpdate } from './attempt/attempt-life';
export { chat } from './chat/chat';
export { freeText } from './free-text/free-text';
export { choiceUpdate, scenarioWalk } from './scenario-walk/scenario-walk';
export { examCampaign } from './exam-campaign';
export { examRun, examRunCancelled, examSittingsEnded } from './exam-run';
