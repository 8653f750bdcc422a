<script lang="ts">
  import type { Component } from 'svelte';
  import type { Widget } from '$lib/engine/world/types';
  import type { CardProps } from '../fields/card';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import Explained from '../fields/Explained.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { WIDGET_EDITORS } from './table';

  const PLACES = {
    panel: 'In the status panel',
    top: 'Above the story',
    composer: 'Above the composer',
  };
  const { world, item, set }: CardProps<Widget> = $props();
  const { fits, optional } = $derived(WIDGET_EDITORS[item.type]);
  const Form = $derived(WIDGET_EDITORS[item.type].Form as Component<CardProps<Widget>>);
</script>

<Explained topic="widgets#{item.type}">
  {#if fits.length}
    <VariablePicker
      label={optional ?? 'Variable'}
      {world}
      types={fits}
      none={optional && 'None'}
      value={'variable' in item ? item.variable : undefined}
      onchange={(variable) => set({ variable })}
    />
  {/if}
  <Columns least="11rem">
    <WordsField label="Label" value={item.name} onchange={(name) => set({ name })} />
    <SelectField
      label="Where"
      options={PLACES}
      usual="panel"
      value={item.place}
      onchange={(place) => set({ place })}
    />
  </Columns>
</Explained>
<Form {world} {item} {set} />
<ConditionField
  label="Show it only if"
  {world}
  value={item.if}
  onchange={(next) => set({ if: next })}
/>
