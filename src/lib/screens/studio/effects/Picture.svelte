<script lang="ts">
  import { namesById } from '../fields/form';
  import SelectField from '../fields/SelectField.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'picture'> = $props();
</script>

<SelectField
  label="Picture"
  options={namesById(world.pictures)}
  value={effect.picture}
  onchange={(picture) => change({ picture })}
/>
