import type { HostName } from './hosts';

/** How much longer than the hook's deadline the host is told to wait. */
const GRACE_SECONDS = 30;

interface Setup {
  file: string;
  note?: string;
  settings(command: string, timeoutSeconds: number): object;
}

/** Blocks the call even when the hook cannot start, as after Node or Invigil has moved. */
const orBlock = (command: string) =>
  process.platform === 'win32' ? command : `${command} || exit 2`;

const forEveryTool = (event: string, command: string, fields: object) => ({
  hooks: { [event]: [{ hooks: [{ type: 'command', command: orBlock(command), ...fields }] }] },
});

const SETUPS: Record<HostName, Setup> = {
  'claude-code': {
    file: '~/.claude/settings.json',
    settings: (command, timeout) =>
      forEveryTool('PreToolUse', command, { timeout, onFailure: 'block' }),
  },
  codex: {
    file: '~/.codex/hooks.json',
    note: 'Then trust the hook with /hooks in Codex, which skips it silently until you do.',
    settings: (command, timeout) => forEveryTool('PreToolUse', command, { timeout }),
  },
  cursor: {
    file: '~/.cursor/hooks.json',
    settings: (command, timeout) => ({
      version: 1,
      hooks: { preToolUse: [{ command, timeout, failClosed: true }] },
    }),
  },
  gemini: {
    file: '~/.gemini/settings.json',
    note: 'If Gemini CLI redacts environment variables, add INVIGIL_TOKEN to those it allows.',
    settings: (command, timeout) =>
      forEveryTool('BeforeTool', command, { name: 'invigil', timeout: 1000 * timeout }),
  },
};

/** `program` is Node and the script by their full paths, since a host's PATH may hold neither. */
export function hostSetup(host: HostName, program: string[], deadline: number) {
  const setup = SETUPS[host];
  const words = [...program, 'gate', 'hook', '--host', host, '--deadline', String(deadline)];
  return {
    settings: setup.settings(words.map(quoted).join(' '), deadline + GRACE_SECONDS),
    steps: [
      `Merge this into ${setup.file}, and start the host with an agent's token in INVIGIL_TOKEN.`,
      ...(setup.note ? [setup.note] : []),
    ],
  };
}

function quoted(word: string): string {
  if (/^[\w./:@-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
