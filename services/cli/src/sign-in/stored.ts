import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { homeFolder } from '../local-server';
import { onFile } from '../paths';

const signIn = z.object({ url: z.string(), token: z.string() });

const file = () => join(homeFolder(), 'sign-in.json');

/** A token is only ever sent to the server that issued it. */
export function storedSignIn(url: string): string | undefined {
  try {
    const stored = signIn.parse(JSON.parse(readFileSync(file(), 'utf8')));
    return new URL(stored.url).origin === new URL(url).origin ? stored.token : undefined;
  } catch {
    return undefined;
  }
}

export function storeSignIn(stored: z.infer<typeof signIn>): void {
  onFile(file(), () => {
    mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(file(), JSON.stringify(stored), { mode: 0o600 });
  });
}

export function forgetSignIn(): void {
  rmSync(file(), { force: true });
}
