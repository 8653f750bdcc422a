<script lang="ts">
  import { shownChoices } from '$lib/engine/stage/widgets';
  import ChoiceButton from './ChoiceButton.svelte';
  import type { WidgetProps } from './props';

  const { play, widget }: WidgetProps<'buttons'> = $props();
</script>

<div class="row">
  {#each shownChoices(play.world, play.state, widget.choices) as choice (choice)}
    <ChoiceButton {play} {choice} />
  {/each}
</div>
