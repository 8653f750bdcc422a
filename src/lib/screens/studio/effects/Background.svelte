<script lang="ts">
  import { namesById } from '../fields/form';
  import SelectField from '../fields/SelectField.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'background'> = $props();
</script>

<SelectField
  label="Background"
  options={namesById(world.backgrounds)}
  value={effect.background}
  onchange={(background) => change({ background })}
/>
