<script lang="ts">
  import Tabs from '$lib/ui/Tabs.svelte';
  import type { Play } from './play.svelte';
  import StatusPanel from './StatusPanel.svelte';
  import StoryPanel from './StoryPanel.svelte';
  import ThisTurn from './trace/ThisTurn.svelte';

  const { play }: { play: Play } = $props();
  const TABS = { status: 'Status', turn: 'This turn', story: 'Story' };
</script>

<Tabs label="Panels" tabs={TABS} bind:selected={() => play.panel, (panel) => (play.panel = panel)}>
  {#if play.panel === 'status'}
    <StatusPanel {play} />
  {:else if play.panel === 'turn'}
    <ThisTurn {play} />
  {:else}
    <StoryPanel {play} />
  {/if}
</Tabs>
