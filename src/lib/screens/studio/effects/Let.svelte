<script lang="ts">
  import Columns from '../fields/Columns.svelte';
  import Explained from '../fields/Explained.svelte';
  import ExpressionField from '../fields/ExpressionField.svelte';
  import IdField from '../fields/IdField.svelte';
  import Place from '../fields/Place.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change }: EffectProps<'let'> = $props();
  const pairs = $derived(Object.entries(effect.let));

  function set(at: number, name: string, source: string): void {
    const isTaken = pairs.some(([other], i) => i !== at && other === name);
    if (!isTaken) change({ let: Object.fromEntries(pairs.with(at, [name, source])) });
  }
</script>

<Explained topic="behaviors#let-and-if">
  {#each pairs as [name, source], i (i)}
    <Place name={String(i)}>
      <Columns>
        <IdField
          label="Call it"
          required
          value={name}
          onchange={(next = name) => set(i, next, source)}
        />
        <ExpressionField
          label="Worked out as"
          placeholder="1d6"
          hint="The effects after this one can use it."
          {world}
          value={source}
          onchange={(next = '') => set(i, name, next)}
        />
      </Columns>
    </Place>
  {/each}
</Explained>
