<!-- Which of a variable's rows a widget draws, and with which fields and buttons. -->
<script lang="ts">
  import { dropIfEmpty } from '$lib/authoring/edit/fields';
  import { fieldsOf } from '$lib/engine/state/fields';
  import { variableName } from '$lib/engine/state/targets';
  import { inExpression } from '$lib/authoring/edit/spelling';
  import { countSet } from '../fields/card';
  import ChecksField from '../fields/ChecksField.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import Fold from '../fields/Fold.svelte';
  import { setPlace } from '../fields/here';
  import { declarationAt } from '../fields/terms';
  import TextsField from '../fields/TextsField.svelte';
  import ChoicesField from './ChoicesField.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'table' | 'roster' | 'shop'> = $props();
  const each = $derived(inExpression(item.variable));
  const fields = $derived(fieldsOf(declarationAt(world, each) ?? { type: 'json' }));
  const buttons = $derived('buttons' in item ? item.buttons : undefined);
  setPlace(
    () => 'rows',
    () => ({ each }),
  );
</script>

<Fold title="Rows, fields and buttons" count={countSet(item.show, item.columns, buttons)}>
  <ConditionField
    label="Draw only the rows where"
    {world}
    value={item.show}
    onchange={(show) => set({ show })}
  />
  {#if fields.length}
    <ChecksField
      label="Fields to show"
      hint="With none ticked, all of them."
      options={Object.fromEntries(fields.map(([key, field]) => [key, variableName(key, field)]))}
      value={item.columns}
      onchange={(columns) => set({ columns })}
    />
  {:else}
    <TextsField
      label="Columns"
      placeholder="Every field"
      value={item.columns}
      onchange={(columns) => set({ columns })}
    />
  {/if}
  {#if item.type !== 'table'}
    <p class="muted small">
      Each row has a button for every action whose parameter is chosen from these rows, unless you
      add your own.
    </p>
    <ChoicesField
      noun="button"
      {world}
      items={buttons ?? []}
      blank={{ name: 'New button' }}
      onchange={(next) => set({ buttons: dropIfEmpty(next) })}
    />
  {/if}
</Fold>
