import type { Component } from 'svelte';

/** A place at the top of each screen, for a feature that is loaded only when it is in use. */
export const statusMark = new (class {
  Mark = $state.raw<Component>();
})();
