import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verified } from './verified';

/** Each project calls it, in any order, and the first call does the work. */
export default async function verifyAndStop() {
  const stacks = globalThis.sharedStacks.splice(0);
  try {
    if (stacks.includes(globalThis.e2eStack)) await verify(globalThis.e2eStack);
  } finally {
    for (const stack of stacks) await stop(stack);
  }
}

/** Whatever the files did, in whatever order, each stored result must follow from its evidence. If not, the run fails. */
async function verify(stack) {
  const counts = await verified(stack);
  const confirmed = counts.map(({ kind, confirmed }) => `${confirmed} ${kind}s`);
  console.error(`Verified what the tests stored: ${confirmed.join(', ')}.`);
}

/** Stops a stack, and shows the errors that it logged: they explain a test's 500. */
async function stop(stack) {
  const { stderr } = await stack.stop();
  const logs = join(stack.data, 'logs');
  const lines = [stderr, ...readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'))]
    .flatMap((text) => text.split('\n'))
    .filter((line) => /^\{"level":"(warn|error|fatal)"/.test(line));
  for (const line of lines.slice(0, 20)) console.error(line.slice(0, 600));
  await stack.remove();
}
