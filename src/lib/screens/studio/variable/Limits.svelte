<!-- What values a field may take, by its type. -->
<script lang="ts">
  import { readNumber } from '$lib/base/read-value';
  import { modelCanWrite } from '$lib/engine/state/access';
  import type { Field, World } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import Explained from '../fields/Explained.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import FlagField from '../fields/FlagField.svelte';
  import type { Specs } from '../fields/form';
  import SpecFields from '../fields/SpecFields.svelte';
  import TextsField from '../fields/TextsField.svelte';

  const ENDS = [
    ['min', 'Lowest'],
    ['max', 'Highest'],
  ] as const;
  const CAPS: Specs<Field> = {
    maxRise: { is: 'number', min: 0, label: 'Most it can rise per turn', placeholder: 'No limit' },
    maxFall: { is: 'number', min: 0, label: 'Most it can fall per turn', placeholder: 'No limit' },
  };
  const {
    world,
    field,
    change,
  }: { world: World; field: Field; change: (changes: Partial<Field>) => void } = $props();
</script>

{#if field.type === 'number'}
  <Explained topic="variables#ranges">
    <Columns>
      {#each ENDS as [key, label] (key)}
        <ExpressionField
          {label}
          placeholder="No limit"
          numeric
          {world}
          value={field[key]?.toString()}
          onchange={(end) => change({ [key]: readNumber(end) ?? end })}
        />
      {/each}
    </Columns>
  </Explained>
  {#if modelCanWrite(field)}
    <Explained topic="variables#caps"><SpecFields item={field} specs={CAPS} {change} /></Explained>
  {/if}
  {#if field.formula === undefined}
    <FlagField
      label="It is spent, like money"
      hint="Whatever would take it below its lowest is refused."
      value={field.spent}
      onchange={(spent) => change({ spent, min: field.min ?? (spent ? 0 : undefined) })}
    />
  {/if}
{:else if field.type === 'string'}
  <Explained topic="variables#allowed-values">
    <TextsField
      label="Allowed values"
      placeholder="calm, wary, hostile"
      hint="With none, it can be any text."
      value={field.options}
      onchange={(options) => change({ options })}
    />
  </Explained>
{:else if field.type === 'boolean'}
  <FlagField
    label="Once on, it stays on"
    value={field.onceTrue}
    onchange={(onceTrue) => change({ onceTrue })}
  />
{:else if !field.fields && !field.rows}
  <SpecFields
    fold="What the list may hold"
    topic="variables#allowed-values"
    item={field}
    specs={{
      options: { is: 'texts', label: 'Allowed items', hint: 'With none, it can hold anything.' },
      unique: { is: 'flag', label: 'Each item only once' },
    }}
    {change}
  />
{/if}
