<!-- The standard screen: the story, and under it the ways to move. -->
<script lang="ts">
  import { backgroundAt } from '$lib/engine/stage/scenery';
  import Casting from '../cast/Casting.svelte';
  import Backdrop from '../stage/Backdrop.svelte';
  import { isGlance } from '../widgets/glance';
  import Steering from '../steering/Steering.svelte';
  import Widgets from '../widgets/Widgets.svelte';
  import Actions from './Actions.svelte';
  import Composer from './Composer.svelte';
  import { onStoryKey } from './keys';
  import { reading } from '../reading/reading.svelte';
  import type { Play } from '../play/play.svelte';
  import Transcript from './Transcript.svelte';
  import Trouble from './Trouble.svelte';

  const { play }: { play: Play } = $props();
  const background = $derived(backgroundAt(play.world, play.state));
</script>

<svelte:window onkeydown={(event) => onStoryKey(play, event)} />

<div class="stage" style={reading.style}>
  <Widgets {play} place="top" where={(shown) => !play.hasStrip || !isGlance(shown)} />
  {#if background}
    <div class="vista">
      <Backdrop worldId={play.story.worldId} background={{ ...background, dim: 0, blur: 0 }} />
    </div>
  {/if}
  <Transcript {play} />
  <div class="dock stack">
    <Trouble {play} />
    <Steering {play} />
    <Actions {play} />
    <Casting {play} />
    <Composer {play} />
  </div>
</div>

<style>
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    /* Over a background, the story is set on a sheet so that it can be read on any picture. */
    --edge: calc(50% - var(--measure) / 2 - 2rem);
    background: linear-gradient(
      90deg,
      transparent var(--edge),
      var(--sheet, transparent) var(--edge) calc(100% - var(--edge)),
      transparent calc(100% - var(--edge))
    );
  }
  .vista {
    position: relative;
    isolation: isolate;
    display: none;
    flex: none;
    height: 7dvh;
    background: var(--page);
  }
  /* The sheet covers a phone's whole width, so there the background gets a band of its own. */
  @media (width < 46rem) and (height > 38rem) {
    .vista {
      display: block;
    }
  }
  .dock {
    --gap: var(--space-2);
    width: min(var(--measure) + 1.5rem, 100% - 1.25rem);
    margin-inline: auto;
    padding-block: var(--space-2) max(var(--space-2), env(safe-area-inset-bottom));
  }
</style>
