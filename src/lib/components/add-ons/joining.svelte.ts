import { errorMessage } from '$lib/base/text';
import { withShared, withSwitched, withUse } from '$lib/engine/add-ons/uses';
import { addOnsOf, sourceKey, type AddOn } from '$lib/engine/world/joined';
import type { AddOnUse } from '$lib/engine/world/types';
import { openSources } from '$lib/library/add-ons/sources';
import { toast } from '$lib/ui/toasts.svelte';
import { standingsWith, type AddOnEditing } from './editing';

/** Brings add-ons in. Whatever would clash is put to the player first. */
export class Joiner {
  isBusy = $state(false);
  /** Set while the player is asked about these. */
  asking = $state.raw<{ clashing: AddOn[]; share: () => Promise<void> }>();

  constructor(private readonly editing: () => AddOnEditing) {}

  /** `id` is a kit's, or a world's in the library. */
  add(id: string, name: string): Promise<void> {
    return this.attempt(async () => {
      const wanted = { id, from: id };
      const source = (await openSources([wanted])).get(sourceKey(wanted));
      if (!source) throw new Error(`${name} could not be opened, so it has not joined.`);
      const { uses } = this.editing();
      await this.propose(withUse(uses, source, await standingsWith(this.editing(), uses)));
    });
  }

  switch(addOn: AddOn, isOn: boolean): Promise<void> {
    const { uses, onchange } = this.editing();
    const next = withSwitched(uses, addOn, isOn);
    return this.attempt(async () => (isOn ? this.propose(next) : onchange(next)));
  }

  private async propose(uses: AddOnUse[]): Promise<void> {
    const editing = this.editing();
    const held = addOnsOf(editing.world).filter(({ clashes }) => clashes.length);
    const clashing = (await standingsWith(editing, uses)).filter(
      ({ key, clashes }) => clashes.length && !held.some((it) => it.key === key),
    );
    const share = (): Promise<void> =>
      this.attempt(() => this.propose(clashing.reduce(withShared, uses)));
    this.asking = clashing.length ? { clashing, share } : undefined;
    if (!clashing.length) await editing.onchange(uses);
  }

  private async attempt(job: () => Promise<unknown>): Promise<void> {
    this.isBusy = true;
    try {
      await job();
    } catch (error) {
      toast(errorMessage(error), { style: 'danger' });
    } finally {
      this.isBusy = false;
    }
  }
}
