// The hook imports this file, so it may import only Node's own modules.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export function homeFolder(): string {
  return process.env.INVIGIL_HOME || join(homedir(), '.invigil');
}

/** INVIGIL_URL, or else the address that the local `up` left, without a closing slash. */
export function serverUrl(): string | undefined {
  return (process.env.INVIGIL_URL?.trim() || localUrl())?.replace(/\/$/, '');
}

function localUrl(): string | undefined {
  try {
    const server: unknown = JSON.parse(readFileSync(join(homeFolder(), 'server.json'), 'utf8'));
    const url = typeof server === 'object' && server && 'url' in server ? server.url : undefined;
    return typeof url === 'string' ? url : undefined;
  } catch {
    return undefined;
  }
}
