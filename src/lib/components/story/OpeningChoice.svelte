<script lang="ts">
  import Alternatives from './Alternatives.svelte';
  import type { Play } from '../play/play.svelte';

  const { play }: { play: Play } = $props();
  const MOST_NAMED = 5;
  const { openings } = $derived(play.world);
  const index = $derived(openings.findIndex(({ id }) => id === play.state.opening));
  const choose = (chosen: number): unknown => play.session.chooseOpening(chosen);
</script>

{#if openings.length > 1}
  <div class="row" role="group" aria-label="Openings">
    {#if openings.length <= MOST_NAMED}
      {#each openings as { name }, i (i)}
        <button
          type="button"
          class="button small"
          aria-pressed={i === index}
          disabled={!play.isIdle}
          onclick={() => i !== index && choose(i)}
        >
          {name ?? `Opening ${i + 1}`}
        </button>
      {/each}
    {:else}
      <Alternatives
        noun="opening"
        {index}
        count={openings.length}
        disabled={!play.isIdle}
        onchoose={choose}
      />
    {/if}
  </div>
{/if}

<style>
  .row {
    justify-content: center;
  }
</style>
