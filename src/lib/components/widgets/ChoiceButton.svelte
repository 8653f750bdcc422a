<script lang="ts">
  import { isActionOpen } from '$lib/engine/stage/widgets';
  import type { Choice } from '$lib/engine/world/types';
  import type { Play } from '../play/play.svelte';
  import { press } from './press';

  interface Props {
    play: Play;
    choice: Choice;
    /** The row that it is on. */
    about?: string;
    small?: boolean;
  }
  const { play, choice, about, small = false }: Props = $props();
</script>

<button
  class={['button', { small }]}
  aria-label={about && `${choice.name}: ${about}`}
  disabled={!play.isIdle || !isActionOpen(play.world, play.state, choice.action)}
  onclick={() => press(play, choice)}
>
  {choice.name}
</button>

<style>
  .button {
    flex: 1 1 auto;
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
    font-family: var(--heading-font);
  }
  .small {
    flex: 0 0 auto;
    max-width: 100%;
  }
</style>
