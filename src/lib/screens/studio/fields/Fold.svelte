<!-- Settings that most worlds leave alone. `count` says how many of them are set. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, count, children }: { title: string; count?: number; children: Snippet } = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary>
    {title}
    {#if count}<span class="chip accent">{count} set</span>{/if}
  </summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .stack {
    --gap: var(--space-4);
  }
</style>
