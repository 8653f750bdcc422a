import { emptyState, type GameState } from '../state/game-state';
import { applyPatch } from '../state/patch';
import type { StoryNode } from './node';

/** How far apart full snapshots are kept along a path. */
export const SNAPSHOT_EVERY = 100;

const byAge = (a: StoryNode, b: StoryNode): number => a.at - b.at;

/** A story's nodes. It reads only stored values and reruns nothing. */
export class StoryTree {
  private readonly byId = new Map<string, StoryNode>();
  private readonly byParent = new Map<string | null, StoryNode[]>();
  /** The last state read, which the next turn most likely builds on. */
  private latest?: { node: StoryNode; state: GameState };

  constructor(nodes: StoryNode[] = []) {
    for (const node of nodes.toSorted(byAge)) this.put(node);
  }

  get(id: string | null): StoryNode | undefined {
    return id === null ? undefined : this.byId.get(id);
  }

  all(): StoryNode[] {
    return [...this.byId.values()];
  }

  /** Adds a node, or replaces the one with its id. */
  put(node: StoryNode): void {
    const siblings = this.childrenOf(node.parent);
    const isKnown = this.byId.has(node.id);
    this.byParent.set(
      node.parent,
      isKnown ? siblings.map((old) => (old.id === node.id ? node : old)) : [...siblings, node],
    );
    this.byId.set(node.id, node);
  }

  /** Oldest first. Null gives the openings. */
  childrenOf(id: string | null): readonly StoryNode[] {
    return this.byParent.get(id) ?? [];
  }

  pathTo(id: string | null): StoryNode[] {
    const path: StoryNode[] = [];
    for (
      let node = this.get(id);
      node && path.length < this.byId.size;
      node = this.get(node.parent)
    )
      path.push(node);
    return path.reverse();
  }

  /** The end of the newest branch that passes through a node. */
  newestLeaf(node: StoryNode): StoryNode {
    let leaf = node;
    for (let child; (child = this.childrenOf(leaf.id).at(-1));) leaf = child;
    return leaf;
  }

  /** The state as stored, before today's world has read it. */
  storedState(id: string | null): GameState {
    const wanted = this.get(id);
    const since: StoryNode[] = [];
    let known: GameState | undefined;
    for (let node = wanted; node && since.length < this.byId.size; node = this.get(node.parent)) {
      known = node === this.latest?.node ? this.latest.state : node.snapshot;
      if (known) break;
      since.push(node);
    }
    const state = since.reduceRight(
      (at, { patch }) => applyPatch(at, patch),
      known ?? emptyState(),
    );
    if (wanted) this.latest = { node: wanted, state };
    return state;
  }
}
