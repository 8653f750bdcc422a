<!-- Chooses a variable and, in a List / table, a path inside it. -->
<script lang="ts">
  import { findTarget, variableName } from '$lib/engine/state/targets';
  import type { VariableType, World } from '$lib/engine/world/types';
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
  const { label, hint, value, onchange, world, types, none, more }: Props = $props();
  const target = $derived(value ? findTarget(world, value) : undefined);
  const options = $derived(
    Object.fromEntries(
      Object.entries(world.variables)
        .filter(([, { type }]) => types?.includes(type) ?? true)
        .map(([id, variable]) => [id, variableName(id, variable)]),
    ),
  );
</script>

<SelectField
  {label}
  {hint}
  {none}
  options={{ ...options, ...more }}
  value={target?.id ?? value}
  {onchange}
/>
{#if target?.variable.type === 'json'}
  <WordsField
    label="Part of it"
    placeholder="All of it"
    value={target.path.join('.')}
    onchange={(path) => onchange(path ? `${target.id}.${path}` : target.id)}
  />
{/if}
