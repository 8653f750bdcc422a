<script lang="ts">
  import { nameOf } from '$lib/formats/items/imported';
  import type { ImportRow } from './import-run.svelte';

  /** With more than these, the options fold into a list. */
  const MOST_RADIOS = 4;

  const { row, onchoose }: { row: ImportRow; onchoose: (option: number) => void } = $props();
  const id = $props.id();
  const { item } = $derived(row.result);
  const options = $derived(row.question?.options ?? []);
</script>

<section class="card stack">
  <header>
    <p class="eyebrow">{item?.format}</p>
    <h3>{item && nameOf(item)}</h3>
  </header>
  {#if options.length > MOST_RADIOS}
    <label for={id}>{row.question?.text}</label>
    <select {id} onchange={({ currentTarget }) => onchoose(currentTarget.selectedIndex)}>
      {#each options as option (option)}<option>{option.label}</option>{/each}
    </select>
  {:else}
    <fieldset>
      <legend>{row.question?.text}</legend>
      {#each options as option, i (option)}
        <label class="option">
          <input type="radio" name={id} checked={i === 0} onchange={() => onchoose(i)} />
          {option.label}
        </label>
      {/each}
    </fieldset>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  legend {
    padding: 0 0 var(--space-1);
  }
  .option {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.25rem;
  }
</style>
