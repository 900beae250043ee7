// Imports 150,000 made-up people into the server of INVIGIL_URL, as the admin of INVIGIL_TOKEN,
// while asking it something else every 50 ms. They stay, so use a server that you will throw away.
import { setTimeout as sleep } from 'node:timers/promises';

const PEOPLE = 150_000;
const { INVIGIL_URL: url, INVIGIL_TOKEN: token } = process.env;
if (!url || !token) throw new Error('Set INVIGIL_URL and INVIGIL_TOKEN.');

/** @param {string} path @param {string} [body] */
async function timed(path, body) {
  const start = performance.now();
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(`${path}: ${bytes.toString()}`);
  return Math.round(performance.now() - start);
}

/** @param {string} step @param {string} path @param {string} [body] */
async function measure(step, path, body) {
  const waits = [];
  const work = timed(path, body);
  do waits.push(await timed('/me'));
  while ((await Promise.race([work, sleep(50)])) === undefined);
  waits.sort((a, b) => a - b);
  const others = `median ${waits[waits.length >> 1]} ms, longest ${waits.at(-1)} ms`;
  console.log(`${step}: ${await work} ms; other requests: ${others}`);
}

const first = ['Ana', 'Søren', 'Zoë', 'Mohammed', 'Priyanka', 'Wei', 'Oluwaseun'];
const rows = Array.from({ length: PEOPLE }, (_, n) => {
  const [given, family] = [first[n % first.length], `Surname${n.toString(36)}`];
  return `${given},${family},person.${family}@corp.example,"Department ${n % 300}; Site ${n % 40}",Senior Associate`;
});
const file = ['First Name,Last Name,Email,Groups,Title', ...rows].join('\r\n');
console.log(`${PEOPLE} rows, ${(Buffer.byteLength(file) / 2 ** 20).toFixed(1)} MiB`);

await measure('dry run', '/users/import?dryRun=true', file);
await measure('import', '/users/import', file);
await measure('import again', '/users/import', file);
await measure('export', '/users/export');
for (const words of ['surname1a2', 'zoe', 'nobody', 'qq']) {
  console.log(`search for ${words}: ${await timed(`/users?search=${words}`)} ms`);
}
