import type { PartRef } from '$lib/authoring/parts/parts';
import type { Edition } from '$lib/library/worlds/worlds';
import type { Texts } from './unfinished.svelte';

/** How an edit moved unfinished text, so that Undo can move it back. */
export interface Shift {
  forward: (place: string) => string | undefined;
  back: (place: string) => string | undefined;
  dropped: Texts;
}

/** One edit. Undo and Redo are the same move: each goes from `to` to `from`, and then swaps them. */
export class UndoStep {
  isUndone = $state(false);
  shift?: Shift;

  constructor(
    readonly label: string,
    public from: Edition,
    public to: Edition,
    public selected?: PartRef,
  ) {}
}

const MOST_STEPS = 200;

export class History {
  private past = $state.raw<UndoStep[]>([]);
  private future = $state.raw<UndoStep[]>([]);

  /** What Undo would take back. */
  get latest(): UndoStep | undefined {
    return this.past.at(-1);
  }

  /** What Redo would bring back. */
  get next(): UndoStep | undefined {
    return this.future.at(-1);
  }

  add(step: UndoStep): void {
    this.past = [...this.past, step].slice(-MOST_STEPS);
    this.future = [];
  }

  /** Passes the latest step or the next one to the other side. */
  cross(step: UndoStep): void {
    step.isUndone = !step.isUndone;
    if (step.isUndone) [this.past, this.future] = [this.past.slice(0, -1), [...this.future, step]];
    else [this.past, this.future] = [[...this.past, step], this.future.slice(0, -1)];
  }
}
