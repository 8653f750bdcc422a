import { SvelteMap } from 'svelte/reactivity';
import type { WorldDraft } from '../draft/draft.svelte';

/** The latest words handed over. Studio shows the assistant when they change. */
export const handedOff = new SvelteMap<WorldDraft, { text: string }>();

/** Fills in the assistant's field. The creator sends it, as it may quote the world and costs money. */
export function askAssistant(draft: WorldDraft, text: string): void {
  handedOff.set(draft, { text });
}
