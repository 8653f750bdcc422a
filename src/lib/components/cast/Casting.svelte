<!-- A story with no cast loads none of this. -->
<script lang="ts">
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
</script>

{#if play.world.cast?.length}
  {#await import('./CastBar.svelte') then { default: CastBar }}<CastBar {play} />{/await}
{/if}
