<!-- Keeps a story's memory up while it is on screen, and shows its search. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Play } from '../play/play.svelte';
  import { readerOf } from './reader.svelte';
  import SearchDialog from './SearchDialog.svelte';
  import { keepMemory } from './story-memory.svelte';

  const { play }: { play: Play } = $props();
  const reader = untrack(() => readerOf(play));
  keepMemory(untrack(() => play));
</script>

{#if reader.search}<SearchDialog {play} />{/if}
