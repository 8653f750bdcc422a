<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import { findTarget } from '$lib/engine/state/targets';
  import type { Change, OperationName, VariableType, World } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import SelectField from '../fields/SelectField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import PickFields from './PickFields.svelte';
  import { newChange } from './sentences';

  const NUMBER = { add: 'Raise by', subtract: 'Lower by', multiply: 'Multiply by', set: 'Set to' };
  const JSON_ONLY = { push: 'Add an item', delete: 'Remove', merge: 'Merge in' };
  const OPERATIONS: Record<VariableType | 'part', Partial<Record<OperationName, string>>> = {
    number: NUMBER,
    string: { set: 'Set to', append: 'Add to its end' },
    boolean: { set: 'Set to', toggle: 'Flip' },
    json: { ...JSON_ONLY, set: 'Set to' },
    part: { ...NUMBER, ...JSON_ONLY, append: 'Add to its end', toggle: 'Flip' },
  };
  const SOURCES = {
    value: 'A fixed value',
    formula: 'A formula or dice',
    pick: 'A random pick',
    pickFrom: 'A pick from a list',
  };
  type Source = keyof typeof SOURCES;

  const {
    world,
    item,
    onchange,
  }: { world: World; item: Change; onchange: (change: Change) => void } = $props();
  const change = (changes: Partial<Change>): void => onchange(patched(item, changes));
  const target = $derived(findTarget(world, item.variable));
  const whole = $derived(target?.path.length ? undefined : target?.variable);
  const source = $derived(
    (['pickFrom', 'pick', 'formula'] as const).find((key) => item[key] !== undefined) ?? 'value',
  );
  /** A macro is text, and so is what is added to the end of one of a few allowed values. */
  const isTyped = $derived(
    whole?.type !== 'json' && item.op !== 'append' && !String(item.value).includes('{{'),
  );

  function aim(variable = item.variable): void {
    const next = findTarget(world, variable);
    const staysFit =
      next?.id === target?.id || (next?.variable.type === 'number' && whole?.type === 'number');
    onchange(staysFit ? { ...item, variable } : newChange(world, variable));
  }

  function drawFrom(next: Source = 'value'): void {
    const blank = {
      value: newChange(world, item.variable).value,
      formula: whole?.type === 'number' ? '1d6' : '',
      pick: [],
      pickFrom: '',
    };
    onchange(patched<Change>({ variable: item.variable }, { op: item.op, [next]: blank[next] }));
  }
</script>

<Columns least="8rem">
  <VariablePicker label="Variable" {world} value={item.variable} onchange={aim} />
  <SelectField
    label="Change"
    usual="set"
    options={OPERATIONS[whole?.type ?? 'part']}
    value={item.op}
    onchange={(op) =>
      op === 'toggle' ? onchange({ variable: item.variable, op }) : change({ op })}
  />
  {#if item.op !== 'toggle'}
    {#if source === 'value'}
      <ValueField
        label="Value"
        variable={isTyped ? whole : undefined}
        value={item.value}
        onchange={(value) => change({ value })}
      />
    {/if}
    <SelectField label="Using" options={SOURCES} value={source} onchange={drawFrom} />
  {/if}
</Columns>
{#if source === 'formula'}
  <ExpressionField
    label="Formula"
    placeholder="2d6 + 1"
    {world}
    value={item.formula}
    onchange={(formula = '') => change({ formula })}
  />
{:else if source !== 'value'}
  <PickFields {world} {item} {change} />
{/if}
