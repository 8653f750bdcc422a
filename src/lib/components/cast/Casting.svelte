<!-- A story with no cast loads none of this. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Play } from '../play/play.svelte';

  const { play, children }: { play: Play; children?: Snippet } = $props();
</script>

{#if play.world.cast?.length}
  {#await import('./CastBar.svelte') then { default: CastBar }}<CastBar {play} {children} />{/await}
{/if}
