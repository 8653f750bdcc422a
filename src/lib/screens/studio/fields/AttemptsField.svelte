<!-- What the referee would read the player's words as. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { patched } from '$lib/authoring/edit/fields';
  import type { Attempt } from '$lib/engine/story/ruling';
  import type { World } from '$lib/engine/world/types';
  import { namesById } from './form';
  import ParamValues from './ParamValues.svelte';
  import Place from './Place.svelte';
  import SelectField from './SelectField.svelte';

  const MOST = 3;
  const {
    world,
    value,
    onchange,
  }: { world: World; value: Attempt[]; onchange: (value: Attempt[]) => void } = $props();
  const options = $derived(namesById(world.actions?.filter(({ means }) => means)));
  const [first] = $derived(Object.keys(options));
</script>

{#each value.length ? value : [undefined] as attempt, i (i)}
  <Place name="attempt/{i}">
    <SelectField
      label={i ? 'And then as' : 'The referee reads it as'}
      none="No action"
      {options}
      value={attempt?.action}
      onchange={(action) => onchange(value.toSpliced(i, 1, ...(action ? [{ action }] : [])))}
    />
    {#if attempt}
      <ParamValues
        {world}
        action={attempt.action}
        value={attempt.params}
        onchange={(params) => onchange(value.with(i, patched(attempt, { params })))}
      />
    {/if}
  </Place>
{/each}
{#if first && value.length && value.length < MOST}
  <div>
    <button
      type="button"
      class="button quiet small"
      onclick={() => onchange([...value, { action: first }])}
    >
      <Plus aria-hidden="true" />A further action
    </button>
  </div>
{/if}
