// A triage agent that speaks Invigil's JSON lines. It escalates when an actor is not in the baseline.
//   invigil exam run scenarios/exams --command "node examples/triage-agent.mts"    (Node 22.18 or later)
import { createInterface } from 'node:readline';

interface Brief {
  finding: { title: string; event_ids: string[] };
}

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const send = (message: object) => console.log(JSON.stringify(message));

async function receive<T>(): Promise<T> {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return -- Invigil's lines have fixed shapes.
  return JSON.parse(String((await lines.next()).value));
}

async function callTool<Result>(tool: string, given: object): Promise<Result> {
  send({ tool, arguments: given });
  return (await receive<{ result: Result }>()).result;
}

const { finding } = (await receive<{ brief: Brief }>()).brief;
const { events } = await callTool<{ events: { actor: string }[] }>('search_events', {
  ids: finding.event_ids,
});
const baseline = await callTool<{ known_entities: { actors: string[] } }>('check_baseline', {});

const stranger = events.find(({ actor }) => !baseline.known_entities.actors.includes(actor));
send({
  verdict: stranger
    ? { action: 'escalated', reasoning: `${stranger.actor} is not in the baseline.` }
    : { action: 'resolved', reasoning: 'Every actor is in the baseline.' },
});
