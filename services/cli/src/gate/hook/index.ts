// Hosts run the call when a hook crashes or overruns, so every path here ends in an answer.
import { writeSync } from 'node:fs';
import { EXIT } from '../../command-error';
import { visible } from '../../terminal';
import { awaitApproval, refusal } from './approval';
import { hostNamed, readFlags } from './flags';
import { requestFor } from './host-input';
import { type Host, HOST_NAMES, HOSTS } from './hosts';
import { readText } from './read-text';
import { findServer, submit } from './server';

/** Left for writing the answer and exiting. */
const MARGIN_MS = 250;
const MAX_REASON_LENGTH = 1000;

export function runHook(args: string[]): void {
  const name = hostNamed(args);
  if (!name) block(`gate hook needs --host with one of ${HOST_NAMES.join(', ')}.`);
  const host = HOSTS[name];

  const fail = (error: unknown) => {
    const cause = error instanceof Error ? error.message : String(error);
    deny(host, `Invigil could not check this call, so it is denied. ${cause}`);
  };
  process.on('uncaughtException', fail);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => fail(`The hook received ${signal}.`));
  }
  ask(host, args).catch(fail);
}

async function ask(host: Host, args: string[]): Promise<void> {
  const { deadlineMs, skipHostChecks } = readFlags(args);
  // The host's clock started with the process.
  const msLeft = () => deadlineMs - Math.min(MARGIN_MS, deadlineMs / 4) - 1000 * process.uptime();
  let whyLate = "Invigil denied this call: the host's input did not end in time.";
  setTimeout(() => deny(host, whyLate), Math.max(msLeft(), 1));

  const request = requestFor(host, await readText(process.stdin));
  const server = findServer();
  whyLate = 'Invigil did not rule on this call in time. It has not run, and you may retry it.';
  let call = await submit(server, request);
  if (call.status === 'pending') {
    whyLate = refusal(call);
    call = await awaitApproval(server, call, msLeft);
  }

  if (call.status !== 'allowed') deny(host, refusal(call));
  answer(skipHostChecks ? (host.allowOutright ?? host.allow) : host.allow);
}

function deny(host: Host, reason: string): never {
  // Half a surrogate pair is JSON that a strict host cannot parse, and it would then run the call.
  const text = Buffer.from(reason.slice(0, MAX_REASON_LENGTH)).toString();
  answer(host.deny(visible(text)));
}

function answer(output: object | undefined): never {
  try {
    if (output) writeSync(1, `${JSON.stringify(output)}\n`);
  } catch {
    block('gate hook could not write its answer.');
  }
  process.exit(0);
}

/** All four hosts block a call when its hook exits with status 2. */
function block(message: string): never {
  try {
    writeSync(2, `invigil: ${message}\n`);
  } finally {
    process.exit(EXIT.badInput);
  }
}
