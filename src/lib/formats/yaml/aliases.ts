import type { Alias, Node } from 'yaml';

const MOST_ALIASES = 10_000;
/** In characters. Aliases of aliases multiply, so a few lines could stand for gigabytes. */
const MOST_REPEATED = 20_000_000;

export const ALIAS_FAULTS = {
  circular: 'stands inside the part that it repeats.',
  many: 'is past the limit of 10,000 aliases in a file.',
  large: 'takes what aliases repeat past the limit of 20 million characters.',
};

/** Follows a document's aliases in written order, and measures how much text they stand for. */
export class Aliases {
  readonly #anchors = new Map<string, Node>();
  readonly #sizes = new Map<Node, number>();
  readonly #met: { at: number; size: number }[] = [];
  #total = 0;

  meet(node: Node): void {
    if (node.anchor) this.#anchors.set(node.anchor, node);
  }

  follow({ source, range }: Alias): keyof typeof ALIAS_FAULTS | 'unknown' | undefined {
    const node = this.#anchors.get(source);
    if (!node) return 'unknown';
    const [at = 0] = range ?? [];
    const [start = 0, end = 0] = node.range ?? [];
    if (at < end) return 'circular';
    const size =
      this.#sizes.get(node) ??
      this.#met.reduce(
        (sum, it) => sum + (it.at >= start && it.at < end ? it.size : 0),
        end - start,
      );
    this.#sizes.set(node, size);
    if (this.#met.push({ at, size }) > MOST_ALIASES) return 'many';
    return (this.#total += size) > MOST_REPEATED ? 'large' : undefined;
  }
}
