import { own } from '$lib/base/json';
import { errorMessage } from '$lib/base/text';
import { setting, type Setting } from '$lib/library/settings';
import { watch } from '$lib/library/watch';

export type Texts = Record<string, string>;
type Changes = Record<string, string | undefined>;

const changed = (texts: Texts, changes: Changes): Texts =>
  Object.fromEntries(
    Object.entries({ ...texts, ...changes }).filter(([, text]) => text !== undefined),
  ) as Texts;

/** Typed text that is not yet fit for the world, by where it was typed. It outlasts a reload, and tabs share it. */
export class Unfinished {
  /** Why the last write failed. */
  error = $state<string>();
  private texts = $state.raw<Texts>({});
  private unsaved = $state.raw<Changes>({});
  private queue = Promise.resolve();
  private readonly stored: Setting<Texts>;

  constructor(worldId: string) {
    this.stored = setting<Texts>(`unfinished:${worldId}`, {});
  }

  get isSaved(): boolean {
    return !Object.keys(this.unsaved).length;
  }

  get(place: string): string | undefined {
    return own(this.texts, place);
  }

  set(place: string, text: string | undefined): void {
    if (text !== this.get(place)) this.change({ [place]: text });
  }

  /** Moves each text to its new place, and puts `back` in. Returns the texts that have no new place. */
  remap(placeOf: (place: string) => string | undefined, back: Texts = {}): Texts {
    const [left, arrived, dropped]: [Changes, Texts, Texts] = [{}, {}, {}];
    for (const [place, text] of Object.entries(this.texts)) {
      const next = placeOf(place);
      if (next === place) continue;
      left[place] = undefined;
      if (next === undefined) dropped[place] = text;
      else arrived[next] = text;
    }
    this.change({ ...left, ...arrived, ...back });
    return dropped;
  }

  /** Takes in what is stored. */
  refresh(): Promise<void> {
    return this.inOrder(async () => {
      const stored = await this.stored.get();
      this.texts = changed(stored, this.unsaved);
    });
  }

  /** Follows what other tabs store. Returns a function that stops. */
  follow(): () => void {
    return watch(this.stored.get, () => void this.refresh());
  }

  flush(): Promise<void> {
    return this.inOrder(async () => {
      const sent = this.unsaved;
      if (this.isSaved) return;
      await this.stored.update((old) => changed(old, sent));
      this.unsaved = Object.fromEntries(
        Object.entries(this.unsaved).filter(
          ([place, text]) => !Object.hasOwn(sent, place) || sent[place] !== text,
        ),
      );
      this.error = undefined;
    });
  }

  private change(changes: Changes): void {
    this.texts = changed(this.texts, changes);
    this.unsaved = { ...this.unsaved, ...changes };
    void this.flush();
  }

  private inOrder(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(job)
      .catch((error) => void (this.error = errorMessage(error))));
  }
}
