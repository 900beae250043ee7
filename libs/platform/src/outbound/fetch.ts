import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { checkedLookup, refusalOfUrl } from './addresses';

const MAX_REPLY_MIB = 4;

// Agents of their own, so that no socket that was opened unchecked is used again here.
const pooling = { keepAlive: true, timeout: 4000, lookup: checkedLookup() };
const plain = { request: http.request, agent: new http.Agent(pooling) };
const secure = { request: https.request, agent: new https.Agent(pooling) };

/** `fetch` for an address that a user gave. It follows no redirect, caps the reply and refuses link-local addresses. */
export async function outboundFetch(
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  const given = new Request(input, { ...init, signal: null });
  const refusal = refusalOfUrl(given.url);
  if (refusal) throw new Error(refusal);

  const body = Buffer.from(await given.arrayBuffer());
  const { request, agent } = given.url.startsWith('https:') ? secure : plain;
  const { method } = given;
  const headers = Object.fromEntries(given.headers);
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request(given.url, { method, headers, agent, signal: init.signal ?? undefined }, resolve)
      .on('error', reject)
      .end(body);
  });
  const bytes = await readCapped(reply);
  return new Response(bytes.length > 0 ? bytes : null, {
    status: reply.statusCode,
    headers: Object.entries(reply.headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
  });
}

async function readCapped(reply: AsyncIterable<Buffer>) {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply) {
    size += chunk.length;
    if (size > MAX_REPLY_MIB * 2 ** 20) throw new Error(`The reply exceeds ${MAX_REPLY_MIB} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
