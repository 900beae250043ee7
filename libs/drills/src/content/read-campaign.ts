import type { Campaign, CampaignStage, UnlockCondition } from '@invigil/contracts';
import { z } from 'zod';
import { readHeader, writtenHeader } from './header';
import { NO_TEXT } from './localized';
import { type Part, withUniqueIds, writtenId } from './part';
import { CHANNELS, meaningOf, UNLOCKS } from './synonyms';

const name = z.string().trim().optional();

/** Any of these may name an exercise of any kind, by its id or its title. */
const names = z.object({
  exercise: name,
  exercise_id: name,
  challenge_id: name,
  quiz_id: name,
  exercise_title: name,
  challenge_title: name,
  quiz_title: name,
});

const writtenStage = z.looseObject({
  ...names.shape,
  stage_id: writtenId.optional(),
  id: writtenId.optional(),
  channel: z.string().optional(),
  order: z.number().optional(),
  unlock_condition: z.string().optional(),
});
type StagePart = Part<z.infer<typeof writtenStage>>;

export const writtenCampaign = writtenHeader.extend({
  stages: z.array(writtenStage).min(1, 'A campaign needs at least one stage.'),
});

export function readCampaign(top: Part<z.infer<typeof writtenCampaign>>): Campaign {
  const parts = top.list('stages', top.value.stages);
  const stages = withUniqueIds(parts, ({ value }) => value.stage_id ?? value.id)
    .map(([id, part], index) => ({ id, part, order: part.value.order ?? index }))
    .toSorted((a, b) => a.order - b.order)
    .map(({ id, part }, index) => readStage(id, part, index === 0));
  const media = parts.flatMap(({ value }) => meaningOf(CHANNELS, value.channel ?? '') ?? []);
  return { kind: 'campaign', ...readHeader(top, ['stages'], media), stages };
}

function readStage(id: string, part: StagePart, first: boolean): CampaignStage {
  const key = names.keyof().options.find((key) => part.value[key]) ?? 'challenge_title';
  const exerciseName = part.value[key] ?? '';
  if (exerciseName === '') {
    part.error(
      'missing_field',
      [],
      `The stage "${id}" needs a "challenge_title" or an "exercise".`,
    );
  }
  return {
    id,
    title: part.text('title') ?? { en: exerciseName, id: exerciseName },
    description: part.text('description') ?? NO_TEXT,
    exerciseName,
    line: part.file.lineOf([...part.path, key]),
    unlock: first ? 'always' : readUnlock(part),
  };
}

function readUnlock(part: StagePart): UnlockCondition {
  const written = part.value.unlock_condition ?? 'complete_previous';
  const meaning = meaningOf(UNLOCKS, written);
  if (!meaning) {
    const message = `"${written}" is not always, complete_previous or pass_previous. It counts as complete_previous.`;
    part.warn('unusual_unlock_condition', ['unlock_condition'], message);
  }
  return meaning ?? 'complete_previous';
}
