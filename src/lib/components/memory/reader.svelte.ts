import { memo } from '$lib/base/memo';
import type { Play } from '../play/play.svelte';

/** Where in a story the player wants to read. */
class Reader {
  /** The node that the transcript is to show. A new object each time, so one can be asked for twice. */
  wanted = $state.raw<{ id: string }>();
  /** Set while the search is open. */
  search = $state.raw<{ query: string }>();
  /** Set while the codex is open. */
  codex = $state.raw<{ query: string }>();
  isSummaryOpen = $state(false);
}

export const readerOf: (play: Play) => Reader = memo(() => new Reader());

export function jumpTo(play: Play, id: string): void {
  const reader = readerOf(play);
  play.isSheetOpen = false;
  reader.search = reader.codex = undefined;
  reader.wanted = { id };
}
