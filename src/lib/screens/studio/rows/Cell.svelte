<script lang="ts">
  import { printValue, type Json } from '$lib/base/json';
  import { fixedRange, startingValue } from '$lib/engine/state/fit';
  import type { Field } from '$lib/engine/world/types';
  import { writeLoose } from '../fields/loose-value';
  import NumberField from '../fields/NumberField.svelte';
  import type { FieldProps } from '../fields/props';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';

  const { label, field, value, onchange }: FieldProps<Json> & { field: Field } = $props();
  const start = $derived(startingValue(field));
  const isChosen = $derived(
    field.type === 'boolean' || (field.type === 'string' && field.options?.length),
  );
</script>

{#if field.type === 'number' && (value === undefined || typeof value === 'number')}
  <NumberField {label} placeholder={String(start)} {...fixedRange(field)} {value} {onchange} />
{:else if field.type === 'string' && !isChosen}
  <WordsField
    {label}
    placeholder={String(start)}
    rows={1}
    value={value === undefined ? undefined : printValue(value)}
    {onchange}
  />
{:else}
  <ValueField
    {label}
    placeholder={start === '' ? undefined : writeLoose(start)}
    variable={field.type === 'json' || field.type === 'number' ? undefined : field}
    accepts={field.type === 'json' && Array.isArray(start) ? 'list' : undefined}
    value={value ?? (isChosen ? start : undefined)}
    {onchange}
  />
{/if}
