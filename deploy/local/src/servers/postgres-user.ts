import { execFileSync } from 'node:child_process';

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('/usr/bin/id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}
