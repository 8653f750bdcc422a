<!-- Chooses the list or table that something goes over. An expression can narrow it. -->
<script lang="ts">
  import type { World } from '$lib/engine/world/types';
  import ExpressionField from './ExpressionField.svelte';
  import type { FieldProps } from './props';
  import SelectField from './SelectField.svelte';
  import { labelsOf, worldTerms } from './terms';

  const TYPED = '…';
  const {
    label,
    hint,
    value,
    onchange,
    world,
    none,
  }: FieldProps<string> & { world: World; none?: string } = $props();
  const options = $derived(
    labelsOf(worldTerms(world).filter(({ field }) => field.type === 'json')),
  );
  let wantsToType = $state(false);
  const isTyped = $derived(wantsToType || (Boolean(value) && !Object.hasOwn(options, value ?? '')));

  function choose(next: string | undefined): void {
    wantsToType = next === TYPED;
    if (!wantsToType) onchange(next);
  }
</script>

<SelectField
  {label}
  {hint}
  {none}
  options={{ ...options, [TYPED]: 'An expression…' }}
  value={isTyped ? TYPED : value}
  onchange={choose}
/>
{#if isTyped}
  <ExpressionField
    label="Which rows"
    placeholder="where(foes, it.hp > 0)"
    {world}
    {value}
    onchange={(next) => ((wantsToType = true), onchange(next))}
  />
{/if}
