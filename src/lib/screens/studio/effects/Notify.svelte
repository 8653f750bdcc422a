<script lang="ts">
  import SelectField from '../fields/SelectField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import type { EffectProps } from './props';

  const { effect, change }: EffectProps<'notify'> = $props();
</script>

<WordsField label="Notice" value={effect.notify} onchange={(notify = '') => change({ notify })} />
<SelectField
  label="Tone"
  usual="info"
  options={{ info: 'Plain', achievement: 'Achievement', warning: 'Warning', danger: 'Danger' }}
  value={effect.style}
  onchange={(style) => change({ style })}
/>
