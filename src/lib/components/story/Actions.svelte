<script lang="ts">
  import { offeredActions } from '$lib/engine/behaviors/actions';
  import type { Play } from '../play/play.svelte';

  /** Code that draws the messages has its own buttons for the actions that are not declared. */
  const { play, onlyDeclared = false }: { play: Play; onlyDeclared?: boolean } = $props();
  const actions = $derived(
    offeredActions(play.world, play.state).filter(
      ({ id }) => !onlyDeclared || play.world.actions?.some((action) => action.id === id),
    ),
  );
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
