<script lang="ts">
  import { COMPARISONS, newClause, type Clause } from '$lib/authoring/edit/clauses';
  import { itemsOf } from '$lib/authoring/edit/items';
  import { printValue } from '$lib/base/json';
  import type { World } from '$lib/engine/world/types';
  import { namesById } from './form';
  import NumberField from './NumberField.svelte';
  import Row from './Row.svelte';
  import SelectField from './SelectField.svelte';
  import ValueField from './ValueField.svelte';

  interface Props {
    world: World;
    clause: Clause;
    /** With no clause, it is removed. */
    onchange: (...clause: Clause[]) => void;
  }
  const { world, clause, onchange }: Props = $props();
  const variable = $derived(world.variables[clause.id]);
</script>

<Row removal="Remove condition" onremove={() => onchange()}>
  <SelectField
    label="Variable"
    options={namesById(itemsOf(world, 'variable'))}
    value={clause.id}
    onchange={(id = clause.id) => onchange(newClause(world, id))}
  />
  <SelectField
    label="Comparison"
    options={COMPARISONS[variable?.type ?? 'number']}
    value={clause.operator}
    onchange={(operator = '==') => onchange({ ...clause, operator })}
  />
  {#if variable?.type === 'number'}
    <NumberField
      label="Value"
      required
      value={Number(clause.value)}
      onchange={(value = 0) => onchange({ ...clause, value })}
    />
  {:else}
    <ValueField
      label="Value"
      variable={clause.operator.endsWith('contains') ? { type: 'string' } : variable}
      value={printValue(clause.value)}
      onchange={(value = '') => onchange({ ...clause, value })}
    />
  {/if}
</Row>
