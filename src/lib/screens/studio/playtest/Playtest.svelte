<script lang="ts">
  import type { WorldDraft } from '../draft/draft.svelte';
  import { playtestOf } from '../scratch/playtest-of';
  import PlaytestScreen from './PlaytestScreen.svelte';
  import type { ScratchPlay } from '../scratch/scratch-play.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  // Not an await block: the toolbar has to keep its focus across a restart.
  let play = $state.raw<ScratchPlay>();
  $effect(() => void playtestOf(draft).then((found) => (play = found)));
</script>

{#if play}<PlaytestScreen {draft} {play} />{/if}
