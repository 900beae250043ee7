import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export default async function stopSharedStacks() {
  for (const stack of globalThis.sharedStacks.splice(0)) await stop(stack);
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
