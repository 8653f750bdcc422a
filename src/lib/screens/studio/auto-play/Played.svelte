<!-- The story that a model played, and what it cost. -->
<script lang="ts">
  import { totalOf } from '$lib/models/cost';
  import type { PlayProgress } from '$lib/authoring/auto-play/with-model';
  import { sayCount, sayDollars } from '$lib/components/connections/format';

  const { played, open }: { played: PlayProgress; open: boolean } = $props();
  const { calls, input, output, cost } = $derived(totalOf(played.usage));
</script>

{#if calls}
  <p class="small muted">
    Used {sayCount(input)} tokens in and {sayCount(output)} out{cost === undefined
      ? ''
      : `, for ${sayDollars(cost)}`}.
  </p>
{/if}
<details {open}>
  <summary>The story that was played</summary>
  <ol class="stack" aria-label="The story that was played">
    {#each played.exchanges as { pressed, said, reply }, i (i)}
      <li>
        <p class="said">
          {#if pressed}<span class="chip accent">{pressed}</span>{/if}
          {said}
        </p>
        <p>{reply}</p>
      </li>
    {/each}
  </ol>
</details>

<style>
  ol {
    max-width: var(--measure);
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }
  li::marker {
    color: var(--muted);
    font: var(--text-xs) var(--sans);
  }
  .said {
    color: var(--accent);
    font-style: italic;
  }
  p:not(.said) {
    white-space: pre-line;
  }
</style>
