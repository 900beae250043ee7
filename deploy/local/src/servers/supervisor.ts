import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError, tell } from '@invigil/cli/basics';
import type { DataFolder } from '../data-folder';
import { know, type KnownProcess, stop, stopOnOurDeath } from '../host/processes';
import { tellingLine } from '../programs/run';
import type { RunLock } from '../run-lock';

export interface Server {
  name: string;
  /** Services stop before the servers that they use. */
  tier: 'service' | 'store';
  program: string;
  args: string[];
  options?: SpawnOptions;
  /** Open files that it inherits, as descriptors 3 and up. */
  descriptors?: number[];
  stopSignal: KnownProcess['stopSignal'];
  beforeStart?: () => void;
  isReady: (log: string) => boolean | Promise<boolean>;
}

const START_PATIENCE_MS = 180_000;

/** Starts servers, starts them again if they crash, and lets none outlive this process. */
export class Supervisor {
  private readonly running = new Map<Server, KnownProcess>();
  private stopping = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly lock: RunLock,
  ) {}

  /** Resolves when the server is ready. */
  async start(server: Server): Promise<void> {
    const logFile = join(this.folder.subfolder('logs'), `${server.name}.log`);
    if (existsSync(logFile)) renameSync(logFile, `${logFile}.previous`);
    const child = this.launch(server, logFile);
    this.record(server);

    const deadline = Date.now() + START_PATIENCE_MS;
    const log = () => readFileSync(logFile, 'utf8');
    const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
    while (!(await server.isReady(log())) || hasEnded()) {
      if (hasEnded() || Date.now() > deadline) {
        throw new CommandError(
          `${server.name} did not start: ${tellingLine(log())} (see ${logFile})`,
        );
      }
      await sleep(50);
    }
    child.once('exit', () => void this.restart(server, logFile));
  }

  async stopAll(serviceGraceMs?: number): Promise<void> {
    this.stopping = true;
    for (const tier of ['service', 'store']) {
      const ofTier = [...this.running].filter(([server]) => server.tier === tier);
      await Promise.all(
        ofTier.map(([, known]) => stop(known, tier === 'service' ? serviceGraceMs : undefined)),
      );
    }
  }

  private async restart(server: Server, logFile: string): Promise<void> {
    if (!this.stopping) tell(`${server.name} stopped; starting it again (see ${logFile}).`);
    await sleep(1000);
    if (this.stopping) return;
    let child;
    try {
      child = this.launch(server, logFile).once('exit', () => void this.restart(server, logFile));
      this.record(server);
    } catch (error) {
      // On a full disk, which may well be why the server stopped.
      tell(`${server.name}: ${error instanceof Error ? error.message : String(error)}`);
      if (!child) void this.restart(server, logFile);
    }
  }

  private record(server: Server): void {
    const known = this.running.get(server);
    if (known) this.lock.noteProcess(known);
  }

  private launch(server: Server, logFile: string): ChildProcess {
    if (this.stopping) throw new CommandError('Stopped.');
    server.beforeStart?.();
    const log = openSync(logFile, 'a');
    // In a process group of its own, so that Ctrl-C reaches this process alone, which stops things in order.
    const child = spawn(server.program, server.args, {
      cwd: '/',
      ...server.options,
      detached: true,
      stdio: ['ignore', log, log, ...(server.descriptors ?? [])],
    });
    closeSync(log);
    child.on('error', ({ message }) => tell(`${server.name}: ${message}`));
    if (child.pid === undefined) throw new CommandError(`${server.program} cannot be run.`);

    this.running.set(server, know(server.name, child.pid, server.stopSignal));
    return stopOnOurDeath(child, server.stopSignal);
  }
}
