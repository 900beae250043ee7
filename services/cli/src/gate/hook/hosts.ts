export const HOST_NAMES = ['claude-code', 'codex', 'cursor', 'gemini'] as const;
export type HostName = (typeof HOST_NAMES)[number];

export interface Host {
  /** The field of the host's input that names the conversation. */
  conversation: string;
  /** The variable that names the project's folder, where `cwd` follows the agent's `cd`. */
  projectVariable?: string;
  deny(reason: string): object;
  /** Lets the call go on to the host's own checks. Absent where silence says that. */
  allow?: object;
  /** Lets the call run without them, where the host has a way to say so. */
  allowOutright?: object;
}

const preToolUse = (permissionDecision: 'allow' | 'deny', permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason },
});

export const HOSTS: Record<HostName, Host> = {
  'claude-code': {
    conversation: 'session_id',
    projectVariable: 'CLAUDE_PROJECT_DIR',
    deny: (reason) => preToolUse('deny', reason),
    allowOutright: preToolUse('allow', 'Invigil allowed this call.'),
  },
  // Codex runs the call if the answer has a field that it does not know.
  codex: { conversation: 'session_id', deny: (reason) => preToolUse('deny', reason) },
  cursor: {
    conversation: 'conversation_id',
    deny: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
    // With `failClosed`, Cursor takes silence for a failure.
    allow: { permission: 'allow' },
  },
  gemini: {
    conversation: 'session_id',
    deny: (reason) => ({ decision: 'deny', reason }),
    allow: {},
  },
};
