import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre';
import type { WalkNode } from '@invigil/contracts';
import { signed } from '../parts/wording';

export const BOX = { width: 164, height: 62 };

export function letterOf(position: number): string {
  return position < 26 ? String.fromCharCode(65 + position) : String(position + 1);
}

/** One arrow to each next node. Options that lead to the same one share it, and its label lists them. */
function exitsOf(node: WalkNode): { to: string; label: string }[] {
  if (node.type === 'end') return [];
  if (node.type === 'message') return [{ to: node.next, label: '' }];
  const byTarget = Map.groupBy(node.options.entries(), ([, { next }]) => next);
  return [...byTarget].map(([to, options]) => ({
    to,
    label: options
      .map(([position, { scoreImpact }]) => `${letterOf(position)} ${signed(scoreImpact)}`)
      .join(', '),
  }));
}

export function layOut(nodes: WalkNode[]) {
  // Dagre keeps names as keys of plain objects, so it gets positions and not an author's ids.
  const names = new Map(nodes.map(({ id }, position) => [id, `n${position}`]));
  const nameOf = (id: string) => names.get(id) ?? '';
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: 20, edgesep: 16, ranksep: 48, marginx: 12, marginy: 12 });
  for (const name of names.values()) graph.setNode(name, { ...BOX });
  const exits = nodes.flatMap((node) => exitsOf(node).map((exit) => ({ from: node.id, ...exit })));
  for (const { from, to, label } of exits) {
    graph.setEdge(nameOf(from), nameOf(to), {
      width: 7 * label.length,
      height: label ? 14 : 0,
      labelpos: 'c',
    });
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: nodes.map((node) => {
      const { x = 0, y = 0 } = graph.node(nameOf(node.id));
      return { node, left: x - BOX.width / 2, top: y - BOX.height / 2 };
    }),
    arrows: exits.map((exit) => {
      const { points = [], x = 0, y = 0 } = graph.edge(nameOf(exit.from), nameOf(exit.to));
      if (exit.from !== exit.to) return { ...exit, points, x, y };
      return { ...exit, ...loopBeside(graph.node(nameOf(exit.from)), x) };
    }),
  };
}

/** Dagre leaves room beside a box for an arrow back to it, but its points for one make no loop. */
function loopBeside({ x: middle = 0, y = 0 }: NodeLabel, x: number) {
  const side = middle + BOX.width / 2;
  const [top, bottom] = [y - BOX.height / 4, y + BOX.height / 4];
  const points = [
    { x: side, y: top },
    { x, y: top },
    { x, y: bottom },
    { x: side, y: bottom },
  ];
  return { points, x, y };
}
