import { SvelteMap } from 'svelte/reactivity';
import type { Draft } from '../draft/draft.svelte';

/** The latest words handed over. Studio shows the assistant when they change. */
export const handedOff = new SvelteMap<Draft, { text: string }>();

/** Fills in the assistant's field. The creator sends it, as it may quote the world and costs money. */
export function askAssistant(draft: Draft, text: string): void {
  handedOff.set(draft, { text });
}
