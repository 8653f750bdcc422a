<script lang="ts">
  import { findTarget } from '$lib/engine/state/targets';
  import type { Widget } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import MediaField from '../fields/MediaField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import TextsField from '../fields/TextsField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import ActionField from '../fields/ActionField.svelte';
  import ChoicesField from './ChoicesField.svelte';
  import ColorField from '../fields/ColorField.svelte';
  import FilesField from '../fields/FilesField.svelte';
  import type { FormProps } from '../fields/card';
  import { FITTING } from './new-widget';
  import PlacesField from './PlacesField.svelte';

  const { world, item, set }: FormProps<Widget> = $props();
  const worldId = $derived(world.id);
  const PLACES = {
    panel: 'In the status panel',
    top: 'Above the story',
    composer: 'Above the composer',
  };

  function valuesOf(written = ''): string[] | undefined {
    const variable = findTarget(world, written)?.variable;
    return variable?.type === 'boolean' ? ['true', 'false'] : variable?.options;
  }
</script>

{#if item.type !== 'buttons'}
  <VariablePicker
    label={item.type === 'map' ? 'Variable that says where the player is' : 'Variable'}
    {world}
    types={FITTING[item.type]}
    none={item.type === 'map' || item.type === 'picture' ? 'None' : undefined}
    value={item.variable}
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
  {#if item.type === 'bar'}
    <ExpressionField
      label="Full at"
      placeholder="The variable’s most"
      {world}
      value={item.max}
      onchange={(max) => set({ max })}
    />
    <ColorField label="Colour" value={item.color} onchange={(color) => set({ color })} />
  {:else if item.type === 'value'}
    <WordsField
      label="Wording"
      placeholder={'{value} coins'}
      value={item.format}
      onchange={(format) => set({ format })}
    />
    <WordsField label="Emoji" value={item.icon} onchange={(icon) => set({ icon })} />
  {:else if item.type === 'badge'}
    <WordsField label="Words when on" value={item.on} onchange={(on) => set({ on })} />
    <WordsField label="Words when off" value={item.off} onchange={(off) => set({ off })} />
  {:else if item.type === 'inventory'}
    <NumberField
      label="Columns"
      placeholder="4"
      whole
      min={1}
      max={8}
      value={item.columns}
      onchange={(columns) => set({ columns })}
    />
    <NumberField
      label="Slots"
      whole
      min={0}
      max={200}
      value={item.slots}
      onchange={(slots) => set({ slots })}
    />
  {/if}
</Columns>
{#if item.type === 'inventory'}
  <ActionField
    label="Pressing an item runs"
    hint="Its behavior reads the item as param.item."
    {world}
    value={item.action}
    onchange={(action) => set({ action })}
  />
{:else if item.type === 'table'}
  <TextsField
    label="Columns"
    placeholder="Every field"
    value={item.columns}
    onchange={(columns) => set({ columns })}
  />
{:else if item.type === 'picture'}
  <MediaField
    label="Usual picture"
    {worldId}
    value={item.file}
    onchange={(file) => set({ file })}
  />
  {#if item.variable}
    <FilesField
      label="Add a picture for the value"
      {worldId}
      offered={valuesOf(item.variable)}
      value={item.pictures}
      onchange={(pictures) => set({ pictures })}
    />
  {/if}
{:else if item.type === 'map'}
  <MediaField label="Map picture" {worldId} value={item.file} onchange={(file) => set({ file })} />
  <PlacesField {world} {item} {set} />
{:else if item.type === 'buttons'}
  <ChoicesField
    noun="button"
    {world}
    items={item.choices}
    blank={{ name: 'New button' }}
    onchange={(choices) => set({ choices })}
  />
{/if}
<ConditionField
  label="Show it only if"
  {world}
  value={item.if}
  onchange={(next) => set({ if: next })}
/>
