<!-- The standard screen: the story, and under it the ways to move. -->
<script lang="ts">
  import Widgets from '../presentation/Widgets.svelte';
  import Actions from './Actions.svelte';
  import Composer from './Composer.svelte';
  import type { Play } from './play.svelte';
  import Transcript from './Transcript.svelte';
  import Trouble from './Trouble.svelte';

  const { play }: { play: Play } = $props();
</script>

<div class="stage">
  <Widgets {play} place="top" />
  <Transcript {play} />
  <div class="dock stack">
    <Trouble {play} />
    <Widgets {play} place="composer" />
    <Actions {play} />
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
    --edge: calc(50% - var(--measure) / 2 - var(--space-5));
    background: linear-gradient(
      90deg,
      transparent calc(var(--edge) - 2.5rem),
      var(--sheet, transparent) var(--edge) calc(100% - var(--edge)),
      transparent calc(100% - var(--edge) + 2.5rem)
    );
  }
  .dock {
    --gap: var(--space-2);
    width: min(var(--measure) + 1.5rem, 100% - 1.25rem);
    margin-inline: auto;
    padding-block: var(--space-2) max(var(--space-3), env(safe-area-inset-bottom));
  }
</style>
