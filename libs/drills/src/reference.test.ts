import { readdirSync, readFileSync } from 'node:fs';
import { describeWithReference, reference } from '@invigil/test/repository';
import { parse } from 'yaml';
import { resolveStages } from '.';
import { attemptAt, choose, drillOf, idOf, load } from './fixtures/drills';

const filesIn = (folder) =>
  readdirSync(reference(folder))
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => readFileSync(reference(folder, name), 'utf8'));

const filesOfType = (type) => filesIn('pretexta').filter((text) => parse(text).type === type);

/** Every path through the raw YAML, scored without the loader or the rules. */
function pathsOf(nodes, id, path = { choices: [], messages: [], score: 100 }) {
  const node = nodes.find((node) => node.id === id);
  if (node.type === 'end') return [{ ...path, end: node }];
  if (node.type === 'message')
    return pathsOf(nodes, node.next, { ...path, messages: [...path.messages, node] });
  return node.options.flatMap((option) =>
    pathsOf(nodes, option.next, {
      ...path,
      choices: [...path.choices, option],
      score: Math.max(0, Math.min(100, path.score + option.score_impact)),
    }),
  );
}

describeWithReference('Pretexta’s files', () => {
  it('load the same with a byte order mark, CRLF or as UTF-16', () => {
    const files = [...filesIn('pretexta'), ...filesIn('pretexta-campaign')];
    expect(files.length).toBeGreaterThan(0);
    for (const text of files) {
      const windows = `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`;
      expect(load(text).ok).toBe(true);
      expect(load(Buffer.from(windows))).toEqual(load(text));
      expect(load(Buffer.from(windows, 'utf16le'))).toEqual(load(text));
    }
  });

  it.each(['en', 'id'])(
    'give the specified result and every text on every path, in %s',
    (language) => {
      expect.hasAssertions();
      const contentOf = (node) => ({
        ...node.content_id,
        ...node.content_en,
        ...node[`content_${language}`],
      });
      for (const text of filesOfType('challenge')) {
        const start = attemptAt(drillOf(text), { language });
        for (const { choices, messages, score, end } of pathsOf(parse(text).nodes, 'start')) {
          const texts = choices.map((option) => option[`text_${language}`] ?? option.text);
          const { view, grade } = texts.reduce(choose, start);
          const passed = score >= 70 && end.result !== 'failure';
          expect(grade.result).toMatchObject({ score, outcome: end.result, passed });
          expect(grade.result.review.cues).toContain(contentOf(end).explanation);
          expect(view.messages).toHaveLength(messages.length);
          messages.forEach((node, index) => {
            const shown = Object.values(view.messages[index]).join('\n');
            for (const written of Object.values(contentOf(node))) expect(shown).toContain(written);
          });
        }
      }
    },
  );

  it('give 100 for a quiz answered from its key', () => {
    expect.hasAssertions();
    for (const text of filesOfType('quiz')) {
      const attempt = attemptAt(drillOf(text));
      const answers = parse(text).questions.map(({ options }, index) => {
        const shown = attempt.view.questions[index];
        return [
          shown.id,
          options.filter(({ correct }) => correct).map(({ text }) => idOf(shown.options, text)),
        ];
      });
      expect(
        attempt.move({ type: 'answers', answers: Object.fromEntries(answers) }).grade.result.score,
      ).toBe(100);
    }
  });

  it('have the campaign’s two missing stages named on their lines', () => {
    const [text] = filesIn('pretexta-campaign');
    const { problems } = resolveStages(drillOf(text), filesIn('pretexta').map(drillOf), 'error');
    expect(problems).toHaveLength(2);
    for (const { line, message } of problems) {
      expect(message).toContain(parse(text.split('\n')[line - 1]).challenge_title);
    }
  });
});
