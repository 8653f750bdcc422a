import type { Snippet } from 'svelte';
import type { Effect, EffectKind, EffectOf, World } from '$lib/engine/world/types';

/** What the form of one kind of effect takes. */
export interface EffectProps<Kind extends EffectKind> {
  world: World;
  effect: EffectOf<Kind>;
  change: (changes: Partial<EffectOf<Kind>>) => void;
  /** Draws a list of effects inside this one. */
  inner: Snippet<
    [name: string, effects: Effect[] | undefined, onchange: (effects: Effect[] | undefined) => void]
  >;
}
