<script lang="ts">
  import NumberField from '../fields/NumberField.svelte';
  import type { TriggerProps } from './props';

  const { when, change }: TriggerProps<'every'> = $props();
</script>

<NumberField
  label="Turns between"
  min={1}
  whole
  required
  value={when.every}
  onchange={(every = 1) => change({ every })}
/>
