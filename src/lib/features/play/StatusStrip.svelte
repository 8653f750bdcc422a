<!-- On a small screen: the values at a glance. Pressing it opens the whole panel. -->
<script lang="ts">
  import { isContainer } from '$lib/engine/json';
  import { variablesShownTo } from '$lib/engine/state/access';
  import { variableName } from '$lib/engine/state/targets';
  import { showValue } from './describe';
  import Meter from './Meter.svelte';
  import type { Play } from './play.svelte';

  const { play }: { play: Play } = $props();
  const MOST = 4;
  const shown = $derived(
    variablesShownTo('player', play.world, play.state)
      .map((live) => ({ ...live, value: play.state.variables[live.id] ?? null }))
      .filter(({ value }) => !isContainer(value))
      .slice(0, MOST),
  );
</script>

{#if shown.length}
  <button onclick={() => play.show('status')}>
    {#each shown as { id, variable, value } (id)}
      <span class="cell">
        <span class="name muted truncate">{variableName(id, variable)}</span>
        <span class="value truncate">{showValue(value)}</span>
        {#if typeof value === 'number' && variable.max !== undefined}<Meter
            {value}
            min={variable.min}
            max={variable.max}
          />{/if}
      </span>
    {/each}
  </button>
{/if}

<style>
  button {
    --thickness: 0.18rem;
    display: flex;
    flex: none;
    justify-content: center;
    align-items: start;
    gap: var(--space-4);
    width: 100%;
    padding: 0 var(--space-4) var(--space-2);
    border: 0;
    background: none;
    text-align: left;
    outline-offset: -2px;
  }
  .cell {
    display: grid;
    flex: 1;
    min-width: 0;
    max-width: 9rem;
  }
  .name {
    font-size: 0.72rem;
    line-height: 1.3;
  }
  .value {
    font: 560 0.95rem/1.45 var(--serif);
  }
  /* The keyboard is open, and the story needs the room. */
  @media (height < 30rem) {
    button {
      display: none;
    }
  }
</style>
