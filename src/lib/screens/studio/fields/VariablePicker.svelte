<!-- Chooses a variable and, in a List / table, a path inside it. -->
<script lang="ts">
  import { rowsOf } from '$lib/engine/expression/rows';
  import { fieldsAlong, fieldsOf, hasParts, hasRows } from '$lib/engine/state/fields';
  import { startingValue } from '$lib/engine/state/fit';
  import { findTarget, variableName } from '$lib/engine/state/targets';
  import { rowName } from '$lib/engine/state/view';
  import type { Field, VariableType, World } from '$lib/engine/world/types';
  import { whereAmI } from './here';
  import type { FieldProps } from './props';
  import SelectField from './SelectField.svelte';
  import WordsField from './WordsField.svelte';

  type Props = FieldProps<string> & {
    world: World;
    /** Offers only these. */
    types?: VariableType[];
    none?: string;
    /** Further choices, such as `{ '*': 'Any variable' }`. */
    more?: Record<string, string>;
  };
  const { label, hint, value, onchange, world: own, types, none, more = {} }: Props = $props();
  const { draft } = whereAmI();
  const world = $derived(draft.joined(own));
  const target = $derived(
    value && !Object.hasOwn(more, value) ? findTarget(world, value) : undefined,
  );
  const options = $derived(
    Object.fromEntries(
      Object.entries(world.variables)
        .filter(([, { type }]) => types?.includes(type) ?? true)
        .map(([id, variable]) => [id, variableName(id, variable)]),
    ),
  );
  /** One menu for each level that the world declares. */
  const levels = $derived(
    target && !value?.includes('{{')
      ? fieldsAlong(world, target.id, target.path).filter(hasParts)
      : [],
  );

  const partsIn = (field: Field): Record<string, string> =>
    Object.fromEntries(
      hasRows(field)
        ? rowsOf(startingValue(field)).map((row) => [row.id, rowName(row)])
        : fieldsOf(field).map(([key, inner]) => [key, variableName(key, inner)]),
    );
  const aim = (...path: (string | undefined)[]): void =>
    onchange([target?.id, ...path].filter(Boolean).join('.'));
</script>

<SelectField
  {label}
  {hint}
  {none}
  options={{ ...options, ...more }}
  value={target?.id ?? value}
  {onchange}
/>
{#each levels as field, i (i)}
  <SelectField
    label={hasRows(field) ? 'Row' : 'Field'}
    none="All of it"
    options={partsIn(field)}
    value={target?.path[i]}
    onchange={(key) => aim(...(target?.path.slice(0, i) ?? []), key)}
  />
{:else}
  {#if target?.variable.type === 'json'}
    <WordsField
      label="Part of it"
      placeholder="All of it"
      value={target.path.join('.')}
      onchange={aim}
    />
  {/if}
{/each}
