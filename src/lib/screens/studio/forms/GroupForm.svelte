<script lang="ts">
  import type { Group } from '$lib/engine/world/types';
  import ChecksField from '../fields/ChecksField.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import { namesById, type FormProps, type Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import { ENABLED } from '../fields/specs';

  const KEYS: Specs<Group> = {
    keys: {
      is: 'texts',
      label: 'Words that switch it on',
      hint: 'With any, the group starts off.',
    },
    leaveKeys: { is: 'texts', label: 'Words that switch it off' },
    exclusive: {
      is: 'flag',
      label: 'Exclusive',
      hint: 'Entering it leaves every other exclusive group.',
    },
  };
  const { draft, item, change }: FormProps<Group> = $props();
</script>

<p class="muted small">
  Entries, variables and behaviors in a group are on only while it is. Choose the group in each
  one’s form.
</p>
<SpecFields {item} specs={{ enabled: ENABLED }} {change} />
<ConditionField
  label="Only while"
  world={draft.world}
  value={item.if}
  onchange={(next) => change({ if: next })}
/>
{#if draft.world.openings.length > 1 || item.openings}
  <ChecksField
    label="Only after these openings"
    hint="With none ticked, any opening will do."
    options={namesById(draft.world.openings)}
    value={item.openings}
    onchange={(openings) => change({ openings })}
  />
{/if}
<SpecFields fold="Switched by the player’s words" {item} specs={KEYS} {change} />
