<script lang="ts">
  import type { WidgetProps } from './props';
  import { hexColor } from '$lib/engine/stage/colors';
  import { barRange } from '$lib/engine/stage/widgets';
  import { showValue } from '$lib/engine/state/words';
  import Meter from '$lib/ui/Meter.svelte';
  import Reading from './Reading.svelte';

  const { play, widget, label, value }: WidgetProps<'bar'> = $props();
  const range = $derived(barRange(play.world, play.state, widget));
</script>

<div style:--fill={hexColor(widget.color)}>
  <Reading {label}>
    {showValue(value)} <span class="muted">/ {showValue(range.max)}</span>
  </Reading>
  <Meter value={Number(value) || 0} {...range} />
</div>

<style>
  div {
    --thickness: 0.5rem;
    display: grid;
    gap: 0.15rem;
  }
  span {
    font: var(--text-xs) var(--sans);
  }
</style>
