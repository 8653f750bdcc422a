import { emptyState, type GameState } from '../state/game-state';
import { memo } from '$lib/base/memo';
import { applyPatch, diffStates } from '../state/patch';
import type { StoryNode } from './node';

/** How far apart checkpoints are kept along a path. */
export const SNAPSHOT_EVERY = 100;

const byAge = (a: StoryNode, b: StoryNode): number => a.at - b.at || (a.id < b.id ? -1 : 1);

const startOf = memo((root: StoryNode) => applyPatch(emptyState(), root.patch));

/** For a node on the path from this opening. It holds only what play has changed. */
export function checkpointOf(root: StoryNode, state: GameState): StoryNode['checkpoint'] {
  return { root: root.id, patch: diffStates(startOf(root), state) };
}

/** A story's nodes. It reads only stored values and reruns nothing. */
export class StoryTree {
  private readonly byId = new Map<string, StoryNode>();
  private readonly byParent = new Map<string | null, StoryNode[]>();
  private readonly revisedById = new Map<string, StoryNode>();
  /** The last state read, which the next turn most likely builds on. */
  private latest?: { node: StoryNode; state: GameState };

  constructor(nodes: StoryNode[] = []) {
    for (const node of nodes) this.put(node);
  }

  get(id: string | null): StoryNode | undefined {
    return id === null ? undefined : this.byId.get(id);
  }

  all(): StoryNode[] {
    return [...this.byId.values()];
  }

  /** The nodes that have revisions, on any branch. */
  revised(): StoryNode[] {
    return [...this.revisedById.values()];
  }

  /** Adds a node, or replaces the one with its id. */
  put(node: StoryNode): void {
    const siblings = this.byParent.has(node.parent) && this.siblingsOf(node);
    this.byParent.set(node.parent, siblings ? [...siblings, node].sort(byAge) : [node]);
    this.byId.set(node.id, node);
    if (node.revisions) this.revisedById.set(node.id, node);
  }

  /** Takes out a node that was never saved. */
  drop(node: StoryNode): void {
    this.byParent.set(node.parent, this.siblingsOf(node));
    this.byId.delete(node.id);
  }

  /** Oldest first, less those that a sibling replaced and that nothing follows. Null gives the openings. */
  childrenOf(id: string | null): readonly StoryNode[] {
    const children = this.byParent.get(id) ?? [];
    if (children.length < 2) return children;
    const replaced = new Set(children.map(({ replaces }) => replaces));
    return children.filter(({ id }) => !replaced.has(id) || this.byParent.get(id)?.length);
  }

  /** A node and all that follows it, on any branch. */
  subtreeOf(node: StoryNode): StoryNode[] {
    const nodes = [node];
    for (const { id } of nodes) nodes.push(...this.childrenOf(id));
    return nodes;
  }

  /** From the opening to a node. Where the way back meets `known`, the rest is taken from that. */
  pathTo(id: string | null, known: readonly StoryNode[] = []): StoryNode[] {
    const back: StoryNode[] = [];
    for (
      let node = this.get(id);
      node && back.length < this.byId.size;
      node = this.get(node.parent)
    ) {
      if (known[node.depth] === node) return known.slice(0, node.depth + 1).concat(back.reverse());
      back.push(node);
    }
    return back.reverse();
  }

  private keptState({ snapshot, checkpoint }: StoryNode): GameState | undefined {
    const root = checkpoint && this.get(checkpoint.root);
    return root ? applyPatch(startOf(root), checkpoint.patch) : snapshot;
  }

  /** The state as stored, before today's world has read it. */
  storedState(id: string | null): GameState {
    const wanted = this.get(id);
    const since: StoryNode[] = [];
    let known: GameState | undefined;
    for (let node = wanted; node && since.length < this.byId.size; node = this.get(node.parent)) {
      known = node === this.latest?.node ? this.latest.state : this.keptState(node);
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

  private siblingsOf({ id, parent }: StoryNode): StoryNode[] {
    return (this.byParent.get(parent) ?? []).filter((other) => other.id !== id);
  }
}
