<script lang="ts">
  import Tabs from '$lib/ui/Tabs.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import StatusPanel from '$lib/components/status/StatusPanel.svelte';
  import { isGlance } from '$lib/components/widgets/glance';
  import Widgets from '$lib/components/widgets/Widgets.svelte';
  import StoryPanel from './StoryPanel.svelte';
  import ThisTurn from '$lib/components/trace/ThisTurn.svelte';

  const { play }: { play: Play } = $props();
  const TABS = { status: 'Status', turn: 'This turn', story: 'Story' };
</script>

<Tabs label="Panels" tabs={TABS} bind:selected={() => play.panel, (panel) => (play.panel = panel)}>
  {#if play.panel === 'status'}
    {#if play.hasStrip}<Widgets {play} place="top" where={isGlance} inPanel />{/if}
    <StatusPanel {play} />
  {:else if play.panel === 'turn'}
    <ThisTurn {play} />
  {:else}
    <StoryPanel {play} />
  {/if}
</Tabs>
