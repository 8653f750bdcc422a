<script lang="ts">
  import WordsField from '../fields/WordsField.svelte';
  import type { EffectProps } from './props';

  const { effect, change }: EffectProps<'end'> = $props();
</script>

<WordsField label="Ending’s name" value={effect.end} onchange={(end = '') => change({ end })} />
<WordsField
  label="Closing words"
  rows={2}
  value={effect.text}
  onchange={(text) => change({ text })}
/>
