<script lang="ts">
  import type { Snippet } from 'svelte';
  import { helpLink } from '$lib/components/links';
  import Columns from '../fields/Columns.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import type { AutoPlayer } from './auto-player.svelte';

  const { player, start }: { player: AutoPlayer; start: Snippet<[() => unknown]> } = $props();
  const { random } = $derived(player);
  const FIELDS = [
    { key: 'runs', label: 'Runs', min: 1, max: 100_000 },
    { key: 'turns', label: 'Turns in each', min: 1, max: 500 },
    { key: 'seed', label: 'Seed', min: 0, max: undefined },
  ] as const;
</script>

<Columns least="6rem">
  {#each FIELDS as { key, ...field } (key)}
    <NumberField
      {...field}
      whole
      required
      value={random[key]}
      onchange={(value = random[key]) => (random[key] = value)}
    />
  {/each}
</Columns>
<p class="small muted">
  Each run presses buttons, says keys and changes values at random, within their caps. This explores
  the mechanics and does not predict a narrator. <a href={helpLink('testing-a-world', 'auto-play')}>
    How it works
  </a>
</p>
{@render start(() => player.explore())}
