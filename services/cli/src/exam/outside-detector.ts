import { spawn } from 'node:child_process';
import type { BlindView } from '@invigil/contracts';
import type { Detection } from '@invigil/detect';
import { z } from 'zod';

const MAX_OUTPUT_BYTES = 10 * 2 ** 20;
/** Enough of standard error to hold the line that says why a program died. */
const KEPT_ERROR_CHARACTERS = 500;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const detections = z.array(
  z.object({
    family: z.string().trim().min(1),
    actors: z.array(z.string()).default([]),
    eventIds: z.array(z.string()).default([]),
    reason: z.string().default(''),
  }),
);

export interface Detected {
  detections: Detection[];
  error?: string;
}

export async function askOutsideDetector(
  command: string,
  { events, baseline }: BlindView,
  seconds: number,
): Promise<Detected> {
  const { output, error } = await run(command, JSON.stringify({ events, baseline }), seconds);
  if (error) return { detections: [], error: `The command ${error}` };

  const parsed = detections.safeParse(jsonIn(output));
  if (parsed.success) return { detections: parsed.data };
  const [issue] = parsed.error.issues;
  const detail = issue?.path.length ? ` At ${issue.path.join('.')}: ${issue.message}.` : '';
  return {
    detections: [],
    error: `The command did not print a JSON list such as [{"family": "new-actor"}].${detail}`,
  };
}

function jsonIn(output: string): unknown {
  try {
    return JSON.parse(output.trim());
  } catch {
    return undefined;
  }
}

function run(command: string, input: string, seconds: number) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^INVIGIL_/i.test(name)),
  );
  // A process group of its own, so that whatever the command starts ends with it.
  const child = spawn(command, { shell: true, env, detached: process.platform !== 'win32' });
  const kill = () => {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
  };

  return new Promise<{ output: string; error?: string }>((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let complaint = '';

    const end = (error?: string) => {
      clearTimeout(timer);
      for (const signal of INTERRUPTS) process.off(signal, interrupt);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      resolve({ output: Buffer.concat(chunks).toString(), error });
    };
    const abort = (error: string) => {
      kill();
      end(error);
    };
    const interrupt = (signal: NodeJS.Signals) => {
      abort('was interrupted.');
      process.kill(process.pid, signal);
    };
    const timer = setTimeout(() => abort(`did not end within ${seconds} s.`), seconds * 1000);
    for (const signal of INTERRUPTS) process.on(signal, interrupt);

    child.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_OUTPUT_BYTES) chunks.push(chunk);
      else abort(`printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaint = (complaint + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    child.on('error', ({ message }) => end(`could not start: ${message}.`));
    child.on('exit', kill);
    child.on('close', (status, signal) => {
      const how = signal ?? `status ${String(status)}`;
      end(status === 0 ? undefined : `ended with ${how}. ${complaint}`.trim());
    });
    // A detector may end without reading its input.
    child.stdin.on('error', () => undefined).end(input);
  });
}
