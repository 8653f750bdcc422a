<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import { readChange } from '$lib/engine/behaviors/effects/read-change';
  import { fieldAt } from '$lib/engine/state/fields';
  import { findTarget } from '$lib/engine/state/targets';
  import type { Change, Field, OperationName, VariableType } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import Explained from '../fields/Explained.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import { whereAmI } from '../fields/here';
  import SelectField from '../fields/SelectField.svelte';
  import { localTerms } from '../fields/terms';
  import ValueField from '../fields/ValueField.svelte';
  import VariablePicker from '../fields/VariablePicker.svelte';
  import { newChange } from './blanks';
  import PickFields from './PickFields.svelte';
  import type { EffectProps } from './props';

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
  /** Marks a choice that is a formula already written. */
  const TERM = '=';

  const { world, effect, change: changeEffect }: EffectProps<'change'> = $props();
  const here = whereAmI();
  const item = $derived(readChange(world, effect.change, here.locals.each));
  const terms = $derived(localTerms(world, here.locals));
  const field = $derived(fieldOf(item.variable));
  const offered = $derived(
    terms.filter(({ field: { type } }) => !field || field.type === 'json' || type === field.type),
  );
  const targets = $derived(
    Object.fromEntries(terms.flatMap(({ target, label }) => (target ? [[target, label]] : []))),
  );
  let isWriting = $state(false);
  const source = $derived.by(() => {
    const term = offered.find(
      (each) => each.source === item.formula || `{{${each.source}}}` === item.value,
    );
    if (term && !isWriting) return TERM + term.source;
    return (
      (['pickFrom', 'pick', 'formula'] as const).find((key) => item[key] !== undefined) ?? 'value'
    );
  });
  /** A macro is text, and so is what is added to the end of one of a few allowed values. */
  const isTyped = $derived(
    field?.type !== 'json' && item.op !== 'append' && !String(item.value).includes('{{'),
  );

  const replace = (next: Change): void => changeEffect({ change: next });
  const change = (changes: Partial<Change>): void => replace(patched(item, changes));

  function fieldOf(written: string): Field | undefined {
    const found = findTarget(world, written);
    const term = terms.find(({ target }) => target === written);
    return term?.field ?? (found && fieldAt(world, found.id, found.path));
  }

  function aim(variable = item.variable): void {
    const next = fieldOf(variable);
    const staysFit = !next || (next.type === field?.type && ['number', 'json'].includes(next.type));
    replace(staysFit ? { ...item, variable } : newChange(variable, next));
  }

  function drawFrom(next = 'value'): void {
    const blanks: Record<string, Partial<Change>> = {
      value: { value: newChange(item.variable, field).value },
      formula: { formula: item.formula ?? (field?.type === 'number' ? '1d6' : '') },
      pick: { pick: [] },
      pickFrom: { pickFrom: '' },
    };
    isWriting = next === 'formula';
    const drawn = blanks[next] ?? { formula: next.slice(TERM.length) };
    replace(patched<Change>({ variable: item.variable }, { op: item.op, ...drawn }));
  }
</script>

<Explained topic="behaviors#changes">
  <Columns least="10rem">
    <VariablePicker label="Variable" {world} more={targets} value={item.variable} onchange={aim} />
    <SelectField
      label="Change"
      usual="set"
      options={OPERATIONS[field?.type ?? 'part']}
      value={item.op}
      onchange={(op) =>
        op === 'toggle' ? replace({ variable: item.variable, op }) : change({ op })}
    />
    {#if item.op !== 'toggle'}
      {#if source === 'value'}
        <ValueField
          label="Value"
          variable={isTyped ? field : undefined}
          value={item.value}
          onchange={(value) => change({ value })}
        />
      {/if}
      <SelectField
        label="Using"
        options={{
          ...SOURCES,
          ...Object.fromEntries(offered.map((term) => [TERM + term.source, term.label])),
        }}
        value={source}
        onchange={drawFrom}
      />
    {/if}
  </Columns>
</Explained>
{#if source === 'formula'}
  <ExpressionField
    label="Formula"
    placeholder="2d6 + 1"
    {world}
    value={item.formula}
    onchange={(formula = '') => ((isWriting = true), change({ formula }))}
  />
{:else if source === 'pick' || source === 'pickFrom'}
  <PickFields {world} {item} {change} />
{/if}
