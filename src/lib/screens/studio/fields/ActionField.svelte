<script lang="ts">
  import { actionName } from '$lib/engine/behaviors/actions';
  import type { World } from '$lib/engine/world/types';
  import { whereAmI } from './here';
  import type { FieldProps } from './props';
  import SelectField from './SelectField.svelte';

  const {
    world: own,
    label,
    hint,
    value,
    onchange,
  }: FieldProps<string> & { world: World } = $props();
  const { draft } = whereAmI();
  const world = $derived(draft.joined(own));
  const ids = $derived([
    ...(world.actions ?? []).map(({ id }) => id),
    ...world.behaviors.flatMap(({ when }) =>
      typeof when === 'object' && 'action' in when && !when.action.endsWith('*') ? when.action : [],
    ),
  ]);
</script>

<SelectField
  {label}
  hint={ids.length ? hint : 'To offer an action here, add one in the outline.'}
  none="No action"
  options={Object.fromEntries(ids.map((id) => [id, actionName(world, id)]))}
  {value}
  {onchange}
/>
