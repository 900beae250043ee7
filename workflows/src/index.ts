export { toolCall, toolCallChanged } from './tool-call/tool-call';
