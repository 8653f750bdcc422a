<script lang="ts">
  import ConditionField from '../fields/ConditionField.svelte';
  import type { TriggerProps } from './props';

  const { world, when, change }: TriggerProps<'becomes'> = $props();
</script>

<ConditionField
  label="This was false and is now true"
  {world}
  value={when.becomes}
  onchange={(becomes = '') => change({ becomes })}
/>
