<script lang="ts">
  import { isActionOpen, shownChoices, type WidgetOf } from '$lib/engine/stage/widgets';
  import type { Play } from '../play/play.svelte';
  import { press } from './press';

  const { play, widget }: { play: Play; widget: WidgetOf<'buttons'> } = $props();
</script>

<div class="row">
  {#each shownChoices(play.world, play.state, widget.choices) as choice (choice)}
    <button
      class="button"
      disabled={!play.isIdle || !isActionOpen(play.world, play.state, choice.action)}
      onclick={() => press(play, choice)}
    >
      {choice.name}
    </button>
  {/each}
</div>

<style>
  .button {
    flex: 1 1 auto;
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
    font-family: var(--heading-font);
  }
</style>
