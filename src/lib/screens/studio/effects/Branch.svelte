<script lang="ts">
  import ConditionField from '../fields/ConditionField.svelte';
  import type { EffectProps } from './props';

  const { world, effect, change, inner }: EffectProps<'if'> = $props();
</script>

<ConditionField
  label="If"
  {world}
  value={effect.if}
  onchange={(next = '') => change({ if: next })}
/>
{#each [['then', 'If so'], ['else', 'If not']] as const as [key, words] (key)}
  <div class="stack" role="group" aria-label={words}>
    <p class="eyebrow">{words}</p>
    {@render inner(key, effect[key], (next) => change({ [key]: next }))}
  </div>
{/each}

<style>
  div {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line);
  }
</style>
