<script lang="ts">
  import { namesById } from '../fields/form';
  import { instructionsOf } from './named';
  import SelectField from '../fields/SelectField.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'removeInstruction'> = $props();
</script>

<SelectField
  label="Instruction"
  options={namesById(
    instructionsOf(world).map((id) => world.behaviors.find((each) => each.id === id) ?? { id }),
  )}
  value={effect.removeInstruction}
  onchange={(removeInstruction) => change({ removeInstruction })}
/>
