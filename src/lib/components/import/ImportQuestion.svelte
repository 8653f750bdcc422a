<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '$lib/library/import/batch';

  /** With more than these, the options fold into a list. */
  const MOST_RADIOS = 4;

  interface Props {
    question: AskedQuestion;
    chosen: number;
    onchoose: (option: number) => void;
    children: Snippet;
  }
  const { question, chosen, onchoose, children }: Props = $props();
  const id = $props.id();
  const { format, name, text, options } = $derived(question);
</script>

<section class="card stack">
  <header>
    <p class="eyebrow">{format}</p>
    <h3>{name}</h3>
  </header>
  {#if options.length > MOST_RADIOS}
    <label for={id}>{text}</label>
    <select {id} bind:value={() => chosen, onchoose}>
      {#each options as option, i (i)}<option value={i}>{option}</option>{/each}
    </select>
  {:else}
    <fieldset>
      <legend>{text}</legend>
      {#each options as option, i (i)}
        <label class="option">
          <input type="radio" name={id} checked={i === chosen} onchange={() => onchoose(i)} />
          {option}
        </label>
      {/each}
    </fieldset>
  {/if}
  {@render children()}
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
