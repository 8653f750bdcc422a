import { lintWorld, type LintProblem } from '$lib/authoring/lint/lint';
import type { PartRef } from '$lib/authoring/parts/parts';
import type { World } from '$lib/engine/world/types';
import type { Edition } from '$lib/library/worlds/worlds';
import { Autosave } from './autosave.svelte';
import { Unfinished } from './unfinished.svelte';

interface Step {
  edition: Edition;
  label: string;
  selected?: PartRef;
}

const MOST_STEPS = 200;
const TYPING_PAUSE_MS = 2000;
const SETTLE_MS = 350;

function typingIn(): Element | undefined {
  const selector = 'textarea:focus, input:focus:not([type=checkbox], [type=radio], [type=file])';
  return globalThis.document?.querySelector(selector) ?? undefined;
}

/** The world being edited. Every edit makes a new `world`; none is ever changed in place. */
export class Draft {
  world: World;
  /** The world as it was at the last pause in typing. Slow work follows this one. */
  settled: World;
  /** The YAML last written by hand. It holds the comments, and may lag behind `world`. */
  source: string | undefined;
  selected = $state.raw<PartRef>();
  /** Counts the calls of `open`, so that the screen can bring the editor forward. */
  opened = $state(0);
  /** The panel beside the editor, and a count of the calls of `showCompanion`. */
  companion = $state('Playtest');
  asked = $state(0);
  readonly problems: LintProblem[];
  readonly autosave = new Autosave();
  readonly unfinished: Unfinished;

  private past = $state.raw<Step[]>([]);
  private future = $state.raw<Step[]>([]);
  private typing?: { field: Element; label: string; at: number };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(world: World, source?: string) {
    this.world = $state.raw(world);
    this.settled = $state.raw(world);
    this.source = $state.raw(source);
    this.problems = $derived(lintWorld(this.settled));
    this.unfinished = new Unfinished(world.id);
  }

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label;
  }

  /** One undo step, named like "Add entry". A run of typing in one field counts as one. */
  apply(next: World, label: string, source = this.source): void {
    if (next === this.world && source === this.source) return;
    const [field, last, at] = [typingIn(), this.typing, Date.now()];
    const goesOn =
      last && last.field === field && last.label === label && at - last.at < TYPING_PAUSE_MS;
    if (!goesOn) this.past = [...this.past, this.step(label)].slice(-MOST_STEPS);
    this.future = [];
    this.typing = field && { field, label, at };
    // Stories and files find their world by its id, so no edit can change it.
    const { id } = this.world;
    this.show({ world: next.id === id ? next : { ...next, id }, source });
  }

  open(item: PartRef): void {
    this.selected = item;
    this.settled = this.world;
    this.opened++;
  }

  showCompanion(name: 'Playtest' | 'Problems' | 'Assistant'): void {
    this.companion = name;
    this.asked++;
  }

  undo(): void {
    [this.past, this.future] = this.travel(this.past, this.future);
  }

  redo(): void {
    [this.future, this.past] = this.travel(this.future, this.past);
  }

  private step(label: string): Step {
    return { edition: { world: this.world, source: this.source }, label, selected: this.selected };
  }

  private travel(from: Step[], to: Step[]): [Step[], Step[]] {
    const step = from.at(-1);
    if (!step) return [from, to];
    const left = this.step(step.label);
    this.typing = undefined;
    this.selected = step.selected;
    this.show(step.edition);
    return [from.slice(0, -1), [...to, left]];
  }

  private show(edition: Edition): void {
    ({ world: this.world, source: this.source } = edition);
    this.autosave.save(edition);
    clearTimeout(this.timer);
    if (this.typing) this.timer = setTimeout(() => (this.settled = this.world), SETTLE_MS);
    else this.settled = this.world;
  }
}
