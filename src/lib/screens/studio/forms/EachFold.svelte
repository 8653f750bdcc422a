<!-- Out of sight until the world has a list or a table to go over. -->
<script lang="ts">
  import type { World } from '$lib/engine/world/types';
  import Fold from '../fields/Fold.svelte';
  import type { FieldProps } from '../fields/props';
  import RowsPicker from '../fields/RowsPicker.svelte';

  const { world, hint, value, onchange }: Omit<FieldProps<string>, 'label'> & { world: World } =
    $props();
  const isSet = $derived(value !== undefined);
</script>

{#if isSet || Object.values(world.variables).some(({ type }) => type === 'json')}
  <Fold
    title="For each row"
    topic="behaviors#for-each-row"
    count={Number(isSet)}
    startsOpen={isSet}
  >
    <RowsPicker label="Rows of" none="Nothing: just once" {hint} {world} {value} {onchange} />
  </Fold>
{/if}
