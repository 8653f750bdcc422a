import { lintWorld, type LintProblem } from '$lib/authoring/lint/lint';
import type { PartRef } from '$lib/authoring/parts/parts';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { hostOf } from '$lib/engine/world/joined';
import type { World } from '$lib/engine/world/types';
import { textAfterEdit, textWarnings } from '$lib/formats/yaml/world-text';
import type { Edition } from '$lib/library/worlds/worlds';
import { DraftAddOns } from './add-ons.svelte';
import { Autosave } from './autosave.svelte';
import { carry } from './carry';
import { History, UndoStep } from './history.svelte';
import type { Moves } from './shifts';
import { Unfinished } from './unfinished.svelte';

const TYPING_PAUSE_MS = 2000;
const SETTLE_MS = 350;

/** The world being edited. Every edit makes a new `world`; none is ever changed in place. */
export class WorldDraft {
  edition: Edition;
  readonly world: World;
  /** The world as it was at the last pause in typing. Slow work follows this one. */
  readonly settled: World;
  /** The same with its add-ons, as it is played. */
  readonly played: World;
  readonly problems: LintProblem[];
  selected = $state.raw<PartRef>();
  /** Counts the calls of `open`, so that the screen can bring the editor forward. */
  opened = $state(0);
  /** The panel beside the editor, and a count of the calls of `showCompanion`. */
  companion = $state('Playtest');
  asked = $state(0);
  /** Whatever stands for the field that is being typed in, if one is. The screen supplies it. */
  typingIn: () => unknown = () => undefined;
  readonly history = new History();
  readonly addOns = new DraftAddOns(() => this.world.addOns);
  readonly autosave: Autosave;
  readonly unfinished: Unfinished;
  private atPause: Edition;
  private typing?: { field: unknown; step: UndoStep; at: number };
  private group?: UndoStep;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    /** Its id in the library. */
    readonly id: string,
    { world, source }: Edition,
    /** The place in the feed of changes at which it was read. */
    seq?: number,
  ) {
    const edition = { world, source };
    this.edition = $state.raw(edition);
    this.atPause = $state.raw(edition);
    this.world = $derived(this.edition.world);
    this.settled = $derived(this.atPause.world);
    this.played = $derived(this.joined(this.settled));
    this.problems = $derived([
      ...lintWorld(this.played),
      ...textWarnings(this.settled, this.atPause.source),
    ]);
    this.unfinished = new Unfinished(id);
    this.autosave = new Autosave(
      id,
      edition,
      {
        current: () => this.edition,
        adopt: (next) => this.show(next),
      },
      seq,
    );
  }

  /** Why something that was typed is not stored. */
  get error(): string | undefined {
    return this.autosave.error ?? this.unfinished.error;
  }

  get isSaved(): boolean {
    return !this.autosave.busy && !this.error && this.unfinished.isSaved;
  }

  /** A version of this world with its add-ons. */
  joined(world: World): World {
    return withAddOns(hostOf(world), { sources: this.addOns.sources, hostId: this.id });
  }

  /** One undo step, named like "Add entry". A run of typing in one field counts as one. */
  apply(next: World, label: string, source?: string): void {
    const { edition: from, typing: last } = this;
    if (next === from.world && (source ?? from.source) === from.source) return;
    // Files and commands know a world by this id, so no edit can change it.
    const world = next.id === from.world.id ? next : { ...next, id: from.world.id };
    const to = { world, source: source ?? textAfterEdit(from.world, world, from.source) };
    const [field, at] = [this.typingIn(), Date.now()];
    const goesOn =
      last &&
      last.field === field &&
      last.step.label === label &&
      last.step.to === from &&
      at - last.at < TYPING_PAUSE_MS;
    const step = this.group ?? (goesOn ? last.step : this.begin(label));
    step.to = to;
    this.typing = field ? { field, step, at } : undefined;
    this.show(to);
    this.autosave.schedule();
  }

  /** Makes one undo step of several edits. */
  asOneStep(label: string, edit: () => void): void {
    this.group = this.begin(label);
    try {
      edit();
    } finally {
      this.group = this.typing = undefined;
    }
  }

  /** Moves unfinished text as a part of the latest step. */
  shift(moves: Moves): void {
    const [step, dropped] = [this.history.latest, this.unfinished.remap(moves.forward)];
    if (step) step.shift = { ...moves, dropped };
    this.typing = undefined;
  }

  open(item: PartRef): void {
    this.selected = item;
    this.atPause = this.edition;
    this.opened++;
  }

  showCompanion(name: 'Playtest' | 'Problems' | 'Assistant'): void {
    this.companion = name;
    this.asked++;
  }

  undo(): void {
    this.reverse(this.history.latest);
  }

  redo(): void {
    this.reverse(this.history.next);
  }

  /** Resolves when all that was typed so far is stored, or has failed to be. */
  async flush(): Promise<void> {
    await Promise.all([this.autosave.flush(), this.unfinished.flush()]);
  }

  /** Takes in what was stored elsewhere. */
  async refresh(): Promise<void> {
    await Promise.all([this.autosave.refresh(), this.unfinished.refresh()]);
  }

  /** Follows other tabs. Returns a function that stops. */
  follow(): () => void {
    const stops = [this.autosave.follow(), this.unfinished.follow(), this.addOns.follow()];
    return () => stops.forEach((stop) => stop());
  }

  private begin(label: string): UndoStep {
    const step = new UndoStep(label, this.edition, this.edition, this.selected);
    this.history.add(step);
    return step;
  }

  /** Only the step's own changes are taken back, so that another tab's stay. */
  private reverse(step: UndoStep | undefined): void {
    if (!step) return;
    const { from, to, shift, selected } = step;
    [step.from, step.to] = [this.edition, carry(to, from, this.edition)];
    [step.selected, this.selected, this.typing] = [this.selected, selected, undefined];
    if (shift) {
      const dropped = this.unfinished.remap(shift.back, shift.dropped);
      step.shift = { forward: shift.back, back: shift.forward, dropped };
    }
    this.history.cross(step);
    this.show(step.to);
    this.autosave.schedule();
  }

  private show(edition: Edition): void {
    this.edition = edition;
    clearTimeout(this.timer);
    if (this.typing) this.timer = setTimeout(() => (this.atPause = this.edition), SETTLE_MS);
    else this.atPause = edition;
  }
}
