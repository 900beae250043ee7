// The hook imports this file, so it may import only Node's own modules.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export function homeFolder(): string {
  return process.env.INVIGIL_HOME || join(homedir(), '.invigil');
}

/** INVIGIL_URL, or else the address that the local `up` left, without a closing slash. */
export function serverUrl(): string | undefined {
  return (process.env.INVIGIL_URL?.trim() || localServer('url'))?.replace(/\/$/, '');
}

/** The address or the data folder of the last `invigil up`. */
export function localServer(field: 'url' | 'data'): string | undefined {
  try {
    const server: unknown = JSON.parse(readFileSync(join(homeFolder(), 'server.json'), 'utf8'));
    const value: unknown = typeof server === 'object' && server && Reflect.get(server, field);
    return typeof value === 'string' ? value : undefined;
  } catch {
    return undefined;
  }
}

export function recordLocalServer(server: { url: string; data: string }): void {
  try {
    mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(join(homeFolder(), 'server.json'), JSON.stringify(server));
  } catch {
    // A service account may have no home. The server runs all the same, and INVIGIL_URL finds it.
  }
}
