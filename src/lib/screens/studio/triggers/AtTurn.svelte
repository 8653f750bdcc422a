<script lang="ts">
  import NumberField from '../fields/NumberField.svelte';
  import type { TriggerProps } from './props';

  const { when, change }: TriggerProps<'atTurn'> = $props();
</script>

<NumberField
  label="Turn"
  min={1}
  whole
  required
  value={when.atTurn}
  onchange={(atTurn = 1) => change({ atTurn })}
/>
