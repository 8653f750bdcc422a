<script lang="ts">
  import type { Problem } from '$lib/engine/world/problem';

  const MOST_SHOWN = 12;
  const { problems }: { problems: Problem[] } = $props();
</script>

<ul>
  {#each problems.slice(0, MOST_SHOWN) as { where, message }, i (i)}
    <li><b>{where}:</b> {message}</li>
  {/each}
  {#if problems.length > MOST_SHOWN}<li>And {problems.length - MOST_SHOWN} more.</li>{/if}
</ul>

<style>
  ul {
    padding-left: 1.1em;
    overflow-wrap: anywhere;
  }
  li {
    margin-top: var(--space-1);
  }
  li::first-letter {
    text-transform: uppercase;
  }
  b {
    font-weight: 580;
  }
</style>
