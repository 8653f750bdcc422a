<script lang="ts">
  import { shownChoices } from '$lib/engine/stage/widgets';
  import ActionButton from '../actions/ActionButton.svelte';
  import type { WidgetProps } from './props';

  const { play, widget }: WidgetProps<'buttons'> = $props();
</script>

<div class="row">
  {#each shownChoices(play.world, play.state, widget.choices) as choice (choice)}
    <ActionButton {play} name={choice.name} {choice} />
  {/each}
</div>

<style>
  .row > :global(.button) {
    flex: 1 1 auto;
  }
</style>
