import { randomInt } from 'node:crypto';
import { connect, createServer } from 'node:net';
import { CommandError } from '@invigil/cli/basics';

export const LOOPBACK = '127.0.0.1';

const picked = new Set<number>();

/** From below the range that the system hands to outgoing connections, which could take it before its server does. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    if (picked.has(port)) continue;
    picked.add(port);
    if ((await bindError(port, LOOPBACK)) === undefined) return port;
  }
}

export async function assertFree(port: number, host: string): Promise<void> {
  const error = await bindError(port, host);
  if (error === undefined) return;
  throw new CommandError(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Choose another with --port.`
      : `Cannot listen on ${host}:${port} (${error.code ?? error.message}).`,
  );
}

export function accepts(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => socket.end(() => resolve(true)));
    socket.on('error', () => resolve(false));
  });
}

function bindError(port: number, host: string): Promise<NodeJS.ErrnoException | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).on('error', resolve);
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}
