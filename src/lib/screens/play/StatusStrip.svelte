<!-- On a small screen: the values at a glance. Pressing it opens the whole panel. -->
<script lang="ts">
  import { rangeAt } from '$lib/engine/state/range';
  import { isContainer } from '$lib/base/json';
  import { hexColor } from '$lib/engine/stage/colors';
  import { barRange, variablesInWidgets, widgetsAt } from '$lib/engine/stage/widgets';
  import { variablesShownTo } from '$lib/engine/state/access';
  import { variableName } from '$lib/engine/state/targets';
  import { showValue } from '$lib/engine/state/words';
  import Meter from '$lib/ui/Meter.svelte';
  import type { Play } from '$lib/components/play/play.svelte';

  const { play }: { play: Play } = $props();
  const MOST = 4;

  interface Cell {
    label: string;
    text: string;
    meter?: { value: number; min?: number; max: number };
    color?: string;
  }

  const cells = $derived.by((): Cell[] => {
    const { world, state } = play;
    const widgets = [
      ...widgetsAt(world, state, 'top'),
      ...widgetsAt(world, state, 'panel'),
    ].flatMap(({ widget, label, value, part }): Cell[] => {
      const text = showValue(value, part.field, world);
      if (widget.type !== 'bar') return widget.type === 'value' ? [{ label, text }] : [];
      const meter = { value: Number(value) || 0, ...barRange(world, state, widget) };
      return [{ label, text, meter, color: hexColor(widget.color) }];
    });
    // A world with its own screen has made its own glance.
    if (world.ui && world.ui.surface !== 'message') return [];
    const drawn = variablesInWidgets(world);
    const plain = variablesShownTo('player', world, state).flatMap(({ id, variable }): Cell[] => {
      const value = state.variables[id] ?? null;
      const { min, max } = rangeAt(world, state, id);
      if (drawn.has(id) || isContainer(value)) return [];
      const meter =
        typeof value === 'number' && max !== undefined ? { value, min, max } : undefined;
      return [
        { label: variableName(id, variable), text: showValue(value, variable, world), meter },
      ];
    });
    return [...widgets, ...plain].slice(0, MOST);
  });

  $effect(() => {
    play.hasStrip = cells.length > 0;
    return () => (play.hasStrip = false);
  });
</script>

{#if cells.length && !play.isAsking}
  <button data-strip onclick={() => play.show('status')}>
    {#each cells as { label, text, meter, color }, i (i)}
      <span class="cell" style:--fill={color}>
        <span class="name muted truncate">{label}</span>
        <span class="value truncate">{text}</span>
        {#if meter}<Meter {...meter} />{/if}
      </span>
    {/each}
  </button>
{/if}

<style>
  :global(body:has([data-strip])) {
    --toast-top: 6.4rem;
  }
  button {
    --thickness: 0.18rem;
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-3);
    width: 100%;
    padding: 0 var(--space-4) var(--space-2);
    border: 0;
    background: none;
    text-align: left;
    outline-offset: -2px;
  }
  .cell {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, max-content) minmax(max-content, 1fr);
    align-items: baseline;
    column-gap: 0.35rem;
    min-width: 0;
    max-width: 9rem;
  }
  .cell > :global(:nth-child(3)) {
    grid-column: 1 / 3;
  }
  .name {
    font-size: 0.72rem;
    line-height: 1.3;
  }
  .value {
    max-width: 5.5rem;
    font: 560 0.95rem/1.45 var(--heading-font);
  }
  /* The keyboard is open, and the story needs the room. */
  @media (height < 30rem) {
    button {
      display: none;
    }
  }
</style>
