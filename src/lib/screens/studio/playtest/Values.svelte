<script lang="ts">
  import { seriesOf } from '$lib/authoring/auto-play/tally';
  import type { Play } from '$lib/components/play/play.svelte';
  import StatusPanel from '$lib/components/status/StatusPanel.svelte';
  import Charts from '../charts/Charts.svelte';

  const { play }: { play: Play } = $props();
  const series = $derived(play.world && seriesOf(play.session, play.path));
</script>

<div class="stack">
  <p class="small muted">Set any value with its pencil, to jump to a situation.</p>
  <StatusPanel {play} revealAll />
  {#if play.state.turn && Object.keys(series).length}
    <h2 class="eyebrow">Over the turns</h2>
    <Charts world={play.world} {series} />
  {/if}
</div>
