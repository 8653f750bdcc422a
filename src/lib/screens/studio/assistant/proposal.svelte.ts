import { SvelteMap } from 'svelte/reactivity';
import { equal } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';
import {
  changesBetween,
  dataById,
  withChanges,
  type PartChange,
  type WholeKind,
} from '$lib/authoring/parts/changes';
import type { WorldDraft } from '../draft/draft.svelte';
import type { UndoStep } from '../draft/history.svelte';

const itemsByKind = memo((): Partial<Record<WholeKind, ReturnType<typeof dataById>>> => ({}));

/** Changes that wait for the creator. Only `accept` reaches the draft. */
export class Proposal {
  readonly changes: PartChange[];
  private readonly picks = new SvelteMap<PartChange, boolean>();
  private step?: UndoStep;

  constructor(
    readonly draft: WorldDraft,
    /** The world that the changes were made to. */
    private readonly base: World,
    private readonly next: World,
  ) {
    this.changes = changesBetween(base, next);
  }

  /** The creator has edited this item since, and accepting would write over that. */
  isStale({ kind, id, before }: PartChange): boolean {
    const { world } = this.draft;
    if (world === this.base) return false;
    const items = (itemsByKind(world)[kind] ??= dataById(world, kind));
    return !equal(items.get(id), before);
  }

  isChosen(change: PartChange): boolean {
    return this.picks.get(change) ?? !this.isStale(change);
  }

  choose(change: PartChange, isChosen: boolean): void {
    this.picks.set(change, isChosen);
  }

  get chosen(): PartChange[] {
    return this.changes.filter((change) => this.isChosen(change));
  }

  appliedTo(world: World): World {
    const { chosen } = this;
    // Taken whole, it keeps its own order of items too.
    const isWhole = world === this.base && chosen.length === this.changes.length;
    return isWhole ? this.next : withChanges(world, chosen);
  }

  accept(label: string): void {
    this.draft.apply(this.appliedTo(this.draft.world), label);
    this.step = this.draft.history.latest;
  }

  /** Where its acceptance stands in the draft's history, if Undo or Redo can reach it at once. */
  get standing(): 'latest' | 'undone' | undefined {
    const { history } = this.draft;
    if (!this.step) return undefined;
    return history.latest === this.step ? 'latest' : this.step.isUndone ? 'undone' : undefined;
  }
}
