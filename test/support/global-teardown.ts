import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Stops the shared stack, and shows the errors that it logged: they explain a test's 500. */
export default async function stopSharedStack() {
  const stack = globalThis.sharedStack;
  const { stderr } = await stack.stop();
  const logs = join(stack.data, 'logs');
  const lines = [stderr, ...readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'))]
    .flatMap((text) => text.split('\n'))
    .filter((line) => /^\{"level":"(warn|error|fatal)"/.test(line));
  for (const line of lines.slice(0, 20)) console.error(line.slice(0, 600));
  await stack.remove();
}
