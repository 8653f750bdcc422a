<script lang="ts">
  import { eventsOf } from '../effects/named';
  import IdField from '../fields/IdField.svelte';
  import type { TriggerProps } from './props';

  const { world, when, change }: TriggerProps<'event'> = $props();
</script>

<IdField
  label="Event"
  required
  suggestions={eventsOf(world)}
  value={when.event}
  onchange={(event = '*') => change({ event })}
/>
