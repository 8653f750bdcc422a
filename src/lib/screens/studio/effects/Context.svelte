<script lang="ts">
  import WordsField from '../fields/WordsField.svelte';
  import type { EffectProps } from './props';

  const { effect, change }: EffectProps<'context'> = $props();
</script>

<WordsField
  label="What the narrator is told"
  rows={2}
  value={effect.context}
  onchange={(context = '') => change({ context })}
/>
