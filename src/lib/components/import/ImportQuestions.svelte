<script lang="ts">
  import type { AskedQuestion } from '$lib/library/import/batch';
  import Paged from '$lib/ui/Paged.svelte';
  import ImportQuestion from './ImportQuestion.svelte';

  const PAGE = 10;

  interface Props {
    asked: AskedQuestion[];
    chosen: Record<number, number>;
  }
  let { asked, chosen = $bindable() }: Props = $props();

  /** "Update it, and keep its 2 stories" is the same answer as "Update it". */
  const gist = (label = ''): string => label.replace(/, and keep .*/, '');

  /** Each question like this one that has its answer, with that option. */
  function alike({ index, text, options }: AskedQuestion): [number, number][] {
    const answer = gist(options[chosen[index] ?? 0]);
    return asked.flatMap((other): [number, number][] => {
      const option =
        other.text === text ? other.options.findIndex((it) => gist(it) === answer) : -1;
      return option >= 0 && option !== (chosen[other.index] ?? 0) ? [[other.index, option]] : [];
    });
  }
</script>

{#if asked.length > PAGE}
  <p class="muted small">
    There are {asked.length.toLocaleString('en')} questions. Any that you leave takes its first answer.
  </p>
{/if}
<Paged items={asked} page={PAGE}>
  {#snippet children(shown)}
    {#each shown as question (question.index)}
      {const others = $derived(question.index in chosen ? alike(question) : [])}
      <ImportQuestion
        {question}
        chosen={chosen[question.index] ?? 0}
        onchoose={(option) => (chosen[question.index] = option)}
      >
        {#if others.length > 1}
          <button
            class="button small"
            onclick={() => (chosen = { ...chosen, ...Object.fromEntries(others) })}
          >
            Do the same for {others.length.toLocaleString('en')} others
          </button>
        {/if}
      </ImportQuestion>
    {/each}
  {/snippet}
</Paged>
