export { toolCall, toolCallChanged } from './tool-call/tool-call';
export { chat, turnUpdate } from './chat';
export { freeText } from './free-text';
export { choiceUpdate, scenarioWalk } from './scenario-walk';
