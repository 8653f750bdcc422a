<script lang="ts">
  import VariablePicker from '../fields/VariablePicker.svelte';
  import type { TriggerProps } from './props';

  const { world, when, change }: TriggerProps<'changed'> = $props();
</script>

<VariablePicker
  label="Variable"
  {world}
  more={{ '*': 'Any variable' }}
  value={when.changed}
  onchange={(changed = '*') => change({ changed })}
/>
