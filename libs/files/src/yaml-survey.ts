import { type Alias, isAlias, isMap, isNode, isPair, isScalar, isSeq, type Node } from 'yaml';
import type { Pair, YAMLMap } from 'yaml';
import { MAX_DEPTH, nestedTooDeep, YamlFault } from './yaml-syntax';

const MAX_ANCHORS_AND_ALIASES = 10_000;
const MAX_EXPANDED = { values: 1_000_000, characters: 32_000_000 };

/** How large a node is once its aliases are written out. */
interface Extent {
  values: number;
  characters: number;
  depth: number;
}

/** One pass over a document: it refuses what would be too large to build, and indexes the rest. */
export class Survey {
  readonly pairs = new Map<YAMLMap, Map<string, Pair>>();
  readonly targets = new Map<Alias, Node>();
  private readonly anchors = new Map<string, Node>();
  private readonly extents = new Map<Node, Extent>();
  private references = 0;

  constructor(root: unknown) {
    this.measure(root);
  }

  private measure(node: unknown): Extent {
    if (!isNode(node)) return { values: 1, characters: 0, depth: 0 };
    if ((isAlias(node) || node.anchor) && ++this.references > MAX_ANCHORS_AND_ALIASES) {
      throw fault('file_too_large', node, 'The file has more than 10,000 anchors and aliases.');
    }
    if (isAlias(node)) return this.follow(node);
    if (node.anchor) this.anchors.set(node.anchor, node);

    const extent = { values: 1, characters: 0, depth: 0 };
    if (isScalar(node)) extent.characters = node.source?.length ?? 0;
    if (isMap(node)) this.index(node);
    for (const child of childrenOf(node)) {
      const { values, characters, depth } = this.measure(child);
      extent.values += values;
      extent.characters += characters;
      extent.depth = Math.max(extent.depth, depth + 1);
    }
    if (extent.depth > MAX_DEPTH) throw nestedTooDeep(offsetOf(node));
    if (extent.values > MAX_EXPANDED.values || extent.characters > MAX_EXPANDED.characters) {
      const message =
        'With its aliases written out, this has more than 1,000,000 values or 32,000,000 characters.';
      throw fault('file_too_large', node, message);
    }
    if (node.anchor) this.extents.set(node, extent);
    return extent;
  }

  private follow(alias: Alias): Extent {
    const target = this.anchors.get(alias.source);
    if (!target) {
      const message = `No anchor "&${alias.source}" comes before this alias. Quote text that starts with "*".`;
      throw fault('invalid_yaml', alias, message);
    }
    const extent = this.extents.get(target);
    // It has none yet when the alias is inside it.
    if (!extent) throw nestedTooDeep(offsetOf(alias));
    this.targets.set(alias, target);
    return extent;
  }

  private index(map: YAMLMap): void {
    const pairs = new Map<string, Pair>();
    for (const pair of map.items) {
      // The library reads `<<`, which may be repeated, as a symbol.
      if (!isScalar(pair.key) || typeof pair.key.value === 'symbol') continue;
      const key = String(pair.key.value);
      if (pairs.has(key)) throw fault('invalid_yaml', pair.key, 'Map keys must be unique.');
      pairs.set(key, pair);
    }
    this.pairs.set(map, pairs);
  }
}

function childrenOf(node: Node): unknown[] {
  if (isMap(node)) return node.items.flatMap(({ key, value }) => [key, value]);
  if (!isSeq(node)) return [];
  // `!!omap` and `!!pairs` are lists of pairs.
  return node.items.flatMap((item) => (isPair(item) ? [item.key, item.value] : item));
}

function offsetOf(node: Node): number {
  return node.range?.[0] ?? 0;
}

function fault(code: string, node: Node, message: string): YamlFault {
  return new YamlFault(code, offsetOf(node), message);
}
