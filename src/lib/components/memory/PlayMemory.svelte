<!-- Keeps a story's memory up while it is on screen, and shows its dialogs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Play } from '../play/play.svelte';
  import { readerOf } from './reader.svelte';
  import SearchDialog from './SearchDialog.svelte';
  import { keepMemory, summariserOf } from './story-memory.svelte';
  import SummaryDialog from './SummaryDialog.svelte';

  const { play }: { play: Play } = $props();
  const reader = untrack(() => readerOf(play));
  const summariser = $derived(summariserOf(play));
  keepMemory(untrack(() => play));
</script>

{#if reader.search}<SearchDialog {play} />{/if}
{#if reader.isSummaryOpen && summariser}
  <SummaryDialog {play} {summariser} onclose={() => (reader.isSummaryOpen = false)} />
{/if}
