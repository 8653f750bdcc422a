<script lang="ts">
  import ChecksField from '../fields/ChecksField.svelte';
  import Columns from '../fields/Columns.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import { worldTerms } from '../fields/terms';
  import type { QuestionProps } from './props';

  const { world, item, change }: QuestionProps<'points' | 'roll'> = $props();
  const options = $derived(
    Object.fromEntries(
      worldTerms(world)
        .filter(({ field }) => !field.formula && (field.type === 'number' || field.fields))
        .map(({ target, label, field }) => [
          target,
          field.fields ? `${label}: all its numbers` : label,
        ]),
    ),
  );
</script>

<ChecksField
  label="Which numbers"
  hint={Object.keys(options).length ? undefined : 'Make a Number variable first.'}
  {options}
  value={item.variables}
  onchange={(variables = []) => change({ variables })}
/>
<Columns>
  {#if item.type === 'points'}
    <ExpressionField
      label="Points in all"
      numeric
      {world}
      value={item.budget}
      onchange={(budget = '') => change({ budget })}
    />
    <NumberField
      label="Most for one number"
      placeholder="No limit"
      min={0}
      whole
      value={item.most}
      onchange={(most) => change({ most })}
    />
  {:else}
    <ExpressionField
      label="Roll for each"
      placeholder="3d6"
      {world}
      value={item.roll}
      onchange={(roll = '') => change({ roll })}
    />
    <NumberField
      label="Times they may roll again"
      placeholder="0"
      min={0}
      whole
      value={item.rerolls}
      onchange={(rerolls) => change({ rerolls })}
    />
  {/if}
</Columns>
