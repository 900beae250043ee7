import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** The length-delimited fields of one number in a Protocol Buffers message. */
function fields(message: Buffer, wanted: number): Buffer[] {
  const found = [];
  let at = 0;
  const varint = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (message[at] & 127) * scale;
      if (message[at++] < 128) return value;
    }
  };
  while (at < message.length) {
    const tag = varint();
    const type = tag & 7;
    const size = type === 1 ? 8 : type === 5 ? 4 : varint();
    if (type === 2 && tag >> 3 === wanted) found.push(message.subarray(at, at + size));
    if (type !== 0) at += size;
  }
  return found;
}

/** An OTLP/HTTP receiver on loopback. The field numbers are those of OpenTelemetry's trace.proto. */
export async function startCollector() {
  const spans = [];
  const server = createServer(async (request, response) => {
    for (const batch of fields(await buffer(request), 1)) {
      const process = /invigil-[a-z]+/.exec(String(fields(batch, 1)))?.[0];
      for (const span of fields(batch, 2).flatMap((scope) => fields(scope, 2))) {
        const [traceId, id, parent] = [1, 2, 4].map((n) => fields(span, n)[0]?.toString('hex'));
        spans.push({ process, traceId, id, parent, name: String(fields(span, 5)) });
      }
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    spans,
    /** The names of a span and of its ancestors, from the root down. */
    pathTo(span): string[] {
      const parent = spans.find(({ id }) => id === span.parent);
      return [...(parent ? this.pathTo(parent) : []), span.name];
    },
    close: () => server.close().closeAllConnections(),
  };
}
