import { own, without } from '$lib/base/json';
import { setting, type Setting } from '$lib/library/settings';

type Texts = Record<string, string>;

/** Typed text that is not yet fit for the world, by where it was typed. It outlasts a reload. */
export class Unfinished {
  private texts = $state.raw<Texts>({});
  private readonly stored: Setting<Texts>;

  constructor(worldId: string) {
    this.stored = setting<Texts>(`unfinished:${worldId}`, {});
  }

  async load(): Promise<void> {
    this.texts = await this.stored.get();
  }

  get(place: string): string | undefined {
    return own(this.texts, place);
  }

  set(place: string, text: string | undefined): void {
    if (text === this.get(place)) return;
    this.texts = text === undefined ? without(this.texts, place) : { ...this.texts, [place]: text };
    // A full disk is reported by the world's own save.
    this.stored.set(this.texts).catch(() => undefined);
  }
}
