<script lang="ts">
  import { namesById } from '../fields/form';
  import SelectField from '../fields/SelectField.svelte';
  import type { TriggerProps } from './props';

  const { world, behavior, when, change }: TriggerProps<'action'> = $props();
</script>

<SelectField
  label="Button"
  options={{
    [behavior.id]: 'Its own, named after this behavior',
    ...namesById(world.actions),
    '*': 'Any button',
  }}
  value={when.action}
  onchange={(action = '*') => change({ action })}
/>
