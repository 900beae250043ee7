import { spawnSync } from 'node:child_process';

/** The names of those of these processes that are alive. A zombie is not. */
export function stillRunning(processes: { name: string; pid: number }[]): string[] {
  const state = (pid) => spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return processes
    .filter(({ pid }) => /^\s*[^Z\s]/.test(state(pid).stdout))
    .map(({ name }) => name);
}
