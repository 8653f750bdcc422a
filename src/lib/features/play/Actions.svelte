<script lang="ts">
  import { offeredActions } from '$lib/engine/behaviors/actions';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();
  const actions = $derived(offeredActions(play.world, play.state));
</script>

{#if actions.length}
  <div class="row" role="group" aria-label="Actions">
    {#each actions as { id, name } (id)}
      <button class="button small" disabled={!play.isIdle} onclick={() => play.act(id)}>
        {name}
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    --gap: 0.4rem;
    flex-wrap: nowrap;
    overflow-x: auto;
    margin: -4px;
    padding: 4px;
  }
  .button {
    flex: none;
    border-radius: 1rem;
  }
  @media (width >= 40rem) {
    .row {
      flex-wrap: wrap;
      max-height: 7.5rem;
    }
  }
</style>
