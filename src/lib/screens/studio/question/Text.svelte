<script lang="ts">
  import { COUNT } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import type { QuestionProps } from './props';

  const { world, item, change }: QuestionProps<'text'> = $props();
</script>

<VariablePicker
  label="It goes into"
  hint={item.variable ? undefined : 'Make a Text variable to hold it first.'}
  {world}
  types={['string', 'number', 'json']}
  value={item.variable}
  onchange={(variable = '') => change({ variable })}
/>
<SpecFields
  {item}
  specs={{
    start: { is: 'words', label: 'Filled in with', placeholder: '{{user}}' },
    lines: { ...COUNT, min: 1, max: 12, label: 'Lines', placeholder: '1' },
  }}
  {change}
/>
