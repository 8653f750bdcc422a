<script lang="ts">
  import { changeVariable } from '$lib/authoring/edit/variables';
  import { hasParts } from '$lib/engine/state/fields';
  import { startingValue } from '$lib/engine/state/fit';
  import type { Field } from '$lib/engine/world/types';
  import Columns from '../fields/Columns.svelte';
  import Explained from '../fields/Explained.svelte';
  import { menuOf } from '../fields/form';
  import { whereAmI } from '../fields/here';
  import SelectField from '../fields/SelectField.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import {
    reshape,
    settingsOfShape,
    offeredTypeOf,
    SHAPES,
    type OfferedType,
  } from '../parts/shapes';

  const { field, replace }: { field: Field; replace: (field: Field) => void } = $props();
  const here = whereAmI();
  const isChosen = $derived(
    field.type === 'boolean' || (field.type === 'string' && Boolean(field.options?.length)),
  );

  /** What only the old type can have is set aside, for if the creator comes back to it. */
  function changeShape(shape: OfferedType = offeredTypeOf(field)): void {
    const { unfinished } = here.draft;
    const placeOf = (each: OfferedType): string => `${here.place}/as ${each}`;
    const earlier = JSON.parse(unfinished.get(placeOf(shape)) ?? '{}') as Partial<Field>;
    unfinished.set(placeOf(shape), undefined);
    unfinished.set(placeOf(offeredTypeOf(field)), JSON.stringify(settingsOfShape(field)));
    replace(reshape(field, shape, earlier));
  }
</script>

<Explained topic="variables#types">
  <Columns>
    <SelectField
      label="Type"
      options={menuOf(SHAPES)}
      value={offeredTypeOf(field)}
      onchange={changeShape}
    />
    {#if field.formula === undefined && !hasParts(field)}
      <ValueField
        label="Starts at"
        placeholder={{ number: String(startingValue(field)), json: '[rope, lamp]' }[
          field.type as string
        ]}
        variable={field}
        value={field.start ?? (isChosen ? startingValue(field) : undefined)}
        onchange={(start) => replace(changeVariable(field, { start }))}
      />
    {/if}
  </Columns>
</Explained>
