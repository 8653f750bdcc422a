<script lang="ts">
  import type { World } from '$lib/engine/world/types';
  import type { Point } from '$lib/authoring/auto-play/tally';
  import Chart from './Chart.svelte';

  const { world, series }: { world: World; series: Record<string, Point[]> } = $props();
</script>

<div>
  {#each Object.entries(series) as [id, points] (id)}
    <Chart {id} variable={world.variables[id]} {points} />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }
</style>
