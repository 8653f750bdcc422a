<!-- The standard screen: the story, and under it the ways to move. -->
<script lang="ts">
  import Actions from './Actions.svelte';
  import Composer from './Composer.svelte';
  import type { Play } from './play.svelte';
  import Transcript from './Transcript.svelte';
  import Trouble from './Trouble.svelte';

  const { play }: { play: Play } = $props();
</script>

<div class="stage">
  <Transcript {play} />
  <div class="dock stack">
    <Trouble {play} />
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
  }
  .dock {
    --gap: var(--space-2);
    width: min(var(--measure) + 1.5rem, 100% - 1.25rem);
    margin-inline: auto;
    padding-block: var(--space-2) max(var(--space-3), env(safe-area-inset-bottom));
  }
</style>
