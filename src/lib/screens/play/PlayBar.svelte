<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Gauge from '@lucide/svelte/icons/gauge';
  import { ruleName } from '$lib/session/rules/conflicts';
  import IconButton from '$lib/ui/IconButton.svelte';
  import SearchButton from '$lib/components/memory/SearchButton.svelte';
  import CodeSwitch from '$lib/components/world-code/CodeSwitch.svelte';
  import type { Play } from '$lib/components/play/play.svelte';

  interface Props {
    play: Play;
    /** The panel is beside the story, so it needs no buttons here. */
    hasPanel: boolean;
  }
  const { play, hasPanel }: Props = $props();
  const rules = $derived(play.snapshot.activeRules.map(ruleName));
</script>

<div class="bar">
  <a class="button quiet icon" href="#/" aria-label="Library" title="Library">
    <ArrowLeft aria-hidden="true" />
  </a>
  <div class="grow">
    <h1 class="truncate">{play.world.name}</h1>
    <p class="muted truncate">
      {[play.story.name, play.state.turn && `Turn ${play.state.turn}`, rules.join(', ')]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  <CodeSwitch {play} />
  {#if play.world.audio?.tracks.length}
    {#await import('$lib/components/audio/SoundControl.svelte') then { default: SoundControl }}
      <SoundControl {play} />
    {/await}
  {/if}
  <SearchButton {play} />
  {#if !hasPanel}
    <IconButton icon={Gauge} label="Status" onclick={() => play.show('status')} />
    <IconButton icon={ScrollText} label="This turn" onclick={() => play.show('turn')} />
    <IconButton icon={SlidersHorizontal} label="Story" onclick={() => play.show('story')} />
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    min-height: 3.4rem;
    padding-inline: var(--space-1) var(--space-2);
  }
  h1 {
    font-size: 1rem;
    line-height: 1.3;
  }
  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
