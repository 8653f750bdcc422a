<script lang="ts">
  import { COUNT } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { EffectProps } from './props';

  const { effect, change }: EffectProps<'instruct'> = $props();
</script>

<WordsField
  label="Instruction"
  hint="It stands in every prompt from then on."
  rows={2}
  value={effect.instruct}
  onchange={(instruct = '') => change({ instruct })}
/>
<SpecFields
  fold="How long"
  item={effect}
  specs={{
    turns: { ...COUNT, min: 1, label: 'Replies it lasts', placeholder: 'Until withdrawn' },
    id: {
      is: 'id',
      label: 'Its id',
      placeholder: 'The behavior’s',
      hint: 'It replaces an instruction with the same id.',
    },
  }}
  {change}
/>
