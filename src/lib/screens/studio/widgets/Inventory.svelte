<script lang="ts">
  import { inExpression } from '$lib/authoring/edit/spelling';
  import { COUNT } from '../fields/form';
  import { declarationAt } from '../fields/terms';
  import ActionField from '../fields/ActionField.svelte';
  import ConditionField from '../fields/ConditionField.svelte';
  import Place from '../fields/Place.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import type { WidgetFormProps } from './props';

  const { world, item, set }: WidgetFormProps<'inventory'> = $props();
  const each = $derived(inExpression(item.variable));
</script>

<SpecFields
  {item}
  specs={{
    columns: { ...COUNT, label: 'Columns', placeholder: '4', min: 1, max: 8 },
    slots: { ...COUNT, label: 'Slots', max: 200 },
  }}
  change={set}
/>
<ActionField
  label="Pressing an item runs"
  hint="It reads the item as param.item."
  {world}
  value={item.action}
  onchange={(action) => set({ action })}
/>
{#if item.show !== undefined || declarationAt(world, each)?.rows}
  <Place locals={{ each }}>
    <ConditionField
      label="Draw only the rows where"
      {world}
      value={item.show}
      onchange={(show) => set({ show })}
    />
  </Place>
{/if}
