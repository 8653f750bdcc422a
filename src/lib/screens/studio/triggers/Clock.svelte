<script lang="ts">
  import NumberField from '../fields/NumberField.svelte';
  import type { TriggerProps } from './props';

  const { when, change }: TriggerProps<'clock'> = $props();
</script>

<NumberField
  label="Seconds between"
  hint="Only while the story is open."
  min={1}
  required
  value={when.clock}
  onchange={(clock = 1) => change({ clock })}
/>
