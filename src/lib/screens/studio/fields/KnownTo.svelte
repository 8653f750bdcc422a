<script lang="ts">
  import { NARRATOR } from '$lib/engine/state/cast';
  import type { World } from '$lib/engine/world/types';
  import ChecksField from './ChecksField.svelte';
  import { namesById } from './form';
  import type { FieldProps } from './props';

  const {
    world,
    value,
    onchange,
  }: Pick<FieldProps<string[]>, 'value' | 'onchange'> & { world: World } = $props();
</script>

{#if world.cast?.length || value}
  <ChecksField
    label="Known only to"
    hint="It is never sent to anyone else. With none ticked, all may know it."
    options={{ [NARRATOR]: 'The narrator', ...namesById(world.cast) }}
    {value}
    {onchange}
  />
{/if}
