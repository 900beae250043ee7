import type { FileProblem } from '@invigil/contracts';

const CONTEXT = 3;

/** The lines around each problem, or every line where there are none. */
export function excerpt(source: string, problems: FileProblem[]) {
  const texts = source.replace(/\n$/, '').split('\n');
  // A parser may blame the empty line after the last.
  const byLine = Map.groupBy(problems, ({ line }) => Math.min(line, texts.length));
  const isNear = (line: number) =>
    Array.from({ length: 2 * CONTEXT + 1 }, (_, step) => line - CONTEXT + step).some((near) =>
      byLine.has(near),
    );
  return texts
    .map((text, index) => ({ number: index + 1, text, problems: byLine.get(index + 1) ?? [] }))
    .filter(({ number }) => problems.length === 0 || isNear(number))
    .map((line, index, lines) => ({
      ...line,
      afterGap: index > 0 && lines[index - 1]?.number !== line.number - 1,
    }));
}
