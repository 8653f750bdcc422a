<script lang="ts">
  import type { Asked } from '$lib/engine/moves/form';

  const { question, onanswer }: { question: Asked<'text'>; onanswer: (text: string) => void } =
    $props();
  const id = $props.id();
  const { lines, problem, isNumber } = $derived(question);
  const control = $derived({
    'aria-label': question.name,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem ? id : undefined,
  });
</script>

{#if lines > 1}
  <textarea {...control} rows={lines} bind:value={() => question.value, onanswer}></textarea>
{:else}
  <!-- Enter here must not begin the story with the other questions unseen. -->
  <input
    {...control}
    autocomplete="off"
    inputmode={isNumber ? 'decimal' : undefined}
    bind:value={() => question.value, onanswer}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
{/if}
{#if problem}<p {id} role="alert">That will not do: {problem}.</p>{/if}

<style>
  :is(input, textarea) {
    min-height: 2.9rem;
    font: 1.1rem/1.5 var(--prose-font);
  }
  p {
    font-size: var(--text-xs);
    color: var(--bad);
  }
</style>
