<script lang="ts">
  import { inExpression } from '$lib/authoring/edit/spelling';
  import { worldTerms } from '../fields/terms';
  import ActionField from '../fields/ActionField.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import MediaField from '../fields/MediaField.svelte';
  import Place from '../fields/Place.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import PlacesField from './PlacesField.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'map'> = $props();
  const withRows = $derived(worldTerms(world).filter(({ field }) => field.rows));
</script>

<MediaField label="Map picture" value={item.file} onchange={(file) => set({ file })} />
{#if withRows.length || item.from}
  <SelectField
    label="Its places"
    none="Are set out here"
    hint={item.from && 'Fields named x and y place them, and one named exits joins them.'}
    options={Object.fromEntries(
      withRows.map(({ target, label }) => [target, `Are the rows of ${label}`]),
    )}
    value={item.from}
    onchange={(from) => set({ from })}
  />
{/if}
{#if item.from}
  <ActionField
    label="Pressing a place runs"
    {world}
    value={item.action}
    onchange={(action) => set({ action })}
  />
  <Place locals={{ each: inExpression(item.from) }}>
    <ConditionField
      label="A place is found when"
      {world}
      value={item.show}
      onchange={(show) => set({ show })}
    />
  </Place>
{:else}
  <PlacesField {world} {item} {set} />
{/if}
