import type Drawn from './Drawn.svelte';

let drawn = $state.raw<typeof Drawn | null>();
let loading: Promise<unknown> | undefined;

/** What draws markup: undefined while it loads, null if it cannot. Once loaded, it draws at once. */
export function markupDrawer(): typeof Drawn | null | undefined {
  loading ??= import('./Drawn.svelte').then(
    (module) => (drawn = module.default),
    () => (drawn = null),
  );
  return drawn;
}
