<script lang="ts">
  import { isTable } from '$lib/base/json';
  import { eventsOf } from './named';
  import IdField from '../fields/IdField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'raise'> = $props();
</script>

<IdField
  label="Event"
  required
  suggestions={eventsOf(world)}
  value={effect.raise}
  onchange={(raise) => change({ raise })}
/>
<ValueField
  label="Details"
  placeholder={'{amount: 3}'}
  accepts="table"
  value={effect.params}
  onchange={(params) => change({ params: isTable(params) ? params : undefined })}
/>
