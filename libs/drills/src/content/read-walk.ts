import type { WalkExercise, WalkMessage } from '@invigil/contracts';
import type { WalkNode, WalkOption } from '@invigil/contracts';
import { z } from 'zod';
import { readChannel, readHeader, readPrinciple, writtenHeader } from './header';
import { NO_TEXT, paragraphs } from './localized';
import { type Part, withUniqueIds, writtenId } from './part';
import { LOSSES, meaningOf, slug } from './synonyms';
import { channelsOf, checkGraph } from './walk-graph';
import { Wording } from './wording';

const END_TYPES = ['end', 'ending', 'final', 'terminal'];
const USUAL_RESULTS = ['success', 'partial', 'partial_success', 'defended'];

const writtenOption = z.looseObject({
  next: writtenId,
  score_impact: z.int().default(0),
  cialdini_trigger: z.string().optional(),
});

const writtenNode = z.looseObject({
  id: writtenId,
  type: z.string().optional(),
  channel: z.string().optional(),
  next: writtenId.optional(),
  options: z.array(writtenOption).default([]),
  result: z.string().optional(),
});
type NodePart = Part<z.infer<typeof writtenNode>>;

export const writtenWalk = writtenHeader.extend({
  nodes: z.array(writtenNode).min(1, 'A walk needs at least one node.'),
});

export function readWalk(top: Part<z.infer<typeof writtenWalk>>): WalkExercise {
  const parts = withUniqueIds(top.list('nodes', top.value.nodes), ({ value }) => value.id);
  const nodes = parts.map(([, part]) => readNode(part));
  const start = (nodes.find(({ id }) => id === 'start') ?? nodes[0])?.id ?? '';
  checkGraph(top, nodes, start);
  const media = channelsOf(nodes);
  return { kind: 'walk', ...readHeader(top, ['nodes'], media), start, nodes };
}

function readNode(part: NodePart): WalkNode {
  const { id, next, options } = part.value;
  const wording = new Wording(part);
  const explanation = wording.take('explanation');
  switch (typeOf(part)) {
    case 'end': {
      const title = wording.take('subject');
      const told = paragraphs([explanation, wording.rest('prompt', 'body')]);
      return { type: 'end', id, title, explanation: told, result: readResult(part) };
    }
    case 'question': {
      if (options.length === 0)
        part.error('no_options', [], `The question "${id}" has no options.`);
      const prompt = wording.take('prompt') ?? NO_TEXT;
      const message = readMessage(part, wording);
      return {
        type: 'question',
        id,
        explanation,
        prompt,
        message,
        ...(!message && part.value.channel && { channel: readChannel(part, 'narrator') }),
        options: part.list('options', options).map(readOption),
      };
    }
    case 'message': {
      if (next === undefined) {
        part.error('cannot_end', [], `"${id}" has no "next" and is not of type "end".`);
      }
      const message = readMessage(part, wording) ?? {
        channel: 'narrator',
        from: null,
        subject: null,
        body: explanation ?? part.requiredText('body'),
      };
      return { type: 'message', id, explanation, message, next: next ?? id };
    }
  }
}

/** Authors have other names for the three types, but what a node holds says which it is. */
function typeOf({ value }: NodePart): WalkNode['type'] {
  const type = slug(value.type ?? '');
  if (END_TYPES.includes(type)) return 'end';
  if (type === 'question' || value.options.length > 0) return 'question';
  const concludes = value.result !== undefined || type === 'result' || type === 'outcome';
  return value.next === undefined && concludes ? 'end' : 'message';
}

function readMessage(part: NodePart, wording: Wording): WalkMessage | null {
  const from = wording.take('from');
  const subject = wording.take('subject');
  const body = wording.rest('prompt', 'body');
  if (!from && !subject && !body) return null;
  return { channel: readChannel(part, 'narrator'), from, subject, body: body ?? NO_TEXT };
}

function readOption(part: Part<z.infer<typeof writtenOption>>): WalkOption {
  const { next, score_impact, cialdini_trigger } = part.value;
  const wording = new Wording(part);
  return {
    text: wording.take('prompt') ?? part.requiredText('text'),
    next,
    scoreImpact: score_impact,
    principle: readPrinciple(part, ['cialdini_trigger'], cialdini_trigger),
    explanation: wording.take('explanation'),
  };
}

function readResult(part: NodePart): string | null {
  const written = part.value.result ?? '';
  if (slug(written) === '') return null;
  const loss = meaningOf(LOSSES, written);
  if (!loss && !USUAL_RESULTS.includes(slug(written))) {
    const message = `"${written}" is not success, partial or failure. It is kept as the outcome, and the score decides the pass.`;
    part.warn('unusual_result', ['result'], message);
  }
  return loss ?? slug(written);
}
