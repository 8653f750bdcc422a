<!-- The fields of a record, or the rows and the fields that each has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isTable } from '$lib/base/json';
  import { hasRows } from '$lib/engine/state/fields';
  import type { Field, World } from '$lib/engine/world/types';
  import { countSet } from '../fields/card';
  import ConditionField from '../fields/ConditionField.svelte';
  import Fold from '../fields/Fold.svelte';
  import type { Specs } from '../fields/form';
  import Place from '../fields/Place.svelte';
  import Section from '../fields/Section.svelte';
  import SpecFields from '../fields/SpecFields.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import type { InnerPlace } from '../parts/inner-place';
  import InnerCards from '../parts/InnerCards.svelte';
  import { offeredTypeOf, SHAPES } from '../parts/shapes';
  import Rows from '../rows/Rows.svelte';

  const OPEN: Specs<Field> = {
    open: { is: 'flag', label: 'Other fields may be added in play', hint: 'Nothing checks them.' },
  };
  const UNIQUE: Specs<Field> = { unique: { is: 'flag', label: 'Each row only once' } };

  interface Props {
    world: World;
    field: Field;
    at: InnerPlace;
    change: (changes: Partial<Field>) => void;
    form: Snippet<[inner: Field, replace: (inner: Field) => void, ref: InnerPlace]>;
  }

  const { world, field, at, change, form }: Props = $props();
  const key = $derived(hasRows(field) ? 'rows' : 'fields');
</script>

{#if key === 'rows'}
  <Section title="Rows" topic="variables#rows" wide>
    <Rows name={at.keys.at(-1) ?? at.id} {field} {change} />
  </Section>
{/if}
<Place locals={{ it: field[key] }}>
  <Section title="Fields" topic="variables#records" wide>
    <InnerCards
      noun="field"
      example={key === 'rows' ? 'Price' : 'Strength'}
      owner={at}
      value={field[key]}
      blank={(): Field => ({ type: 'number' })}
      about={(inner) => SHAPES[offeredTypeOf(inner)].words}
      onchange={(fields = {}) => change({ [key]: fields })}
      fields={form}
    />
    {#if key === 'fields' && field.start !== undefined}
      <ValueField
        label="Starting values, over the fields’ own"
        accepts="table"
        value={field.start}
        onchange={(start) => change({ start: isTable(start) ? start : undefined })}
      />
    {/if}
  </Section>
  <Fold
    title={key === 'rows' ? 'Rows in play' : 'Other fields'}
    topic="variables#rows-in-play"
    count={countSet(field.show, field.open, field.unique)}
  >
    {#if key === 'rows'}
      <ConditionField
        label="The narrator and the player see only the rows where"
        {world}
        value={field.show}
        onchange={(show) => change({ show })}
      />
    {/if}
    <SpecFields item={field} specs={key === 'rows' ? { ...UNIQUE, ...OPEN } : OPEN} {change} />
  </Fold>
</Place>
