import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Invigil, routes } from '@invigil/client';
import type { ContentKind } from '@invigil/contracts';
import { Player } from './player';

/** Five is the least for which a group's averages are shown. */
const GROUP_SIZE = 5;
const GROUPS = [
  { name: 'Finance', care: 0.85 },
  { name: 'Operations', care: 0.7 },
  { name: 'Sales', care: 0.55 },
];
const TWO_WEEKS_MS = 14 * 86_400_000;

type Sample = { id: string; kind: ContentKind };

/** Has three groups of scripted trainees play, and tells how the first walk went. */
export async function tryDrills(admin: Invigil, samples: Sample[]): Promise<string[]> {
  const { configured: hasModel } = await admin.call(routes.getModel);
  const ofKind = (wanted: ContentKind) => samples.filter(({ kind }) => kind === wanted);
  const groups = await Promise.all(GROUPS.map((group) => enrol(admin, group)));
  const players = groups.flatMap((group) => group.players);

  for (const { id } of ofKind('campaign')) {
    const dueAt = new Date(Date.now() + TWO_WEEKS_MS).toISOString();
    const groupIds = groups.map((group) => group.id);
    await admin.call(routes.createAssignment, { body: { contentId: id, groupIds, dueAt } });
  }

  // Each group plays the same exercises, so that their results can be compared.
  const exercises = [
    ...ofKind('walk').slice(-4).reverse(),
    ...ofKind('quiz').slice(0, 2),
    ...ofKind('inbox').slice(0, 2),
    ...(hasModel ? [] : ofKind('chat').slice(2, 4)),
  ];
  const lines = [];
  for (const { id } of exercises) {
    const { document, title } = await admin.call(routes.getContent, { params: { id } });
    if (!document) throw new Error('The demo needs an admin.');
    const [first] = await Promise.all(players.map((player) => player.play(id, document)));
    if (lines.length === 0 && first?.result && players[0]) {
      const { score, outcome } = first.result;
      lines.push(
        `A trainee walked "${title}": ${outcome}, score ${score}.`,
        await consequences(players[0].api),
      );
    }
  }
  await Promise.all(players.map(({ api }) => api.call(routes.logout)));
  return [
    ...lines,
    `${players.length} scripted trainees in groups named "Demo" played ${exercises.length} exercises each.`,
  ];
}

async function enrol(admin: Invigil, { name, care }: (typeof GROUPS)[number]) {
  const { id } = await admin.call(routes.createGroup, { body: { name: `Demo ${name}` } });
  const players = [];
  for (let n = 1; n <= GROUP_SIZE; n++) {
    const body = { email: `${name.toLowerCase()}-${n}@demo.example`, password: randomUUID() };
    const person = await admin.call(routes.createUser, {
      body: { ...body, name: `Demo ${name} ${n}` },
    });
    await admin.call(routes.addMember, { params: { id, userId: person.id } });
    const { token } = await admin.call(routes.login, { body });
    players.push(new Player(admin.as(token), body.email, care + 0.05 * (3 - n)));
  }
  return { id, players };
}

/** They follow the attempt by way of an event, so they may take a moment. */
async function consequences(trainee: Invigil): Promise<string> {
  let { xp } = await trainee.call(routes.getMyProgress);
  for (let tries = 0; xp === 0 && tries < 100; tries++) {
    await sleep(100);
    ({ xp } = await trainee.call(routes.getMyProgress));
  }
  const { channels } = await trainee.call(routes.getMyRisk);
  const moved = Object.entries(channels)
    .filter(([, { evidence }]) => evidence > 0)
    .map(([channel, { risk }]) => `${channel} ${Math.round(risk)}`);
  return `That earned ${xp} XP, and moved their risk from 50 to: ${moved.join(', ')}.`;
}
