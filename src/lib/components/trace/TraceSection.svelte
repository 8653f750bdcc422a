<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Starts closed, and draws its items only once it is opened. */
    folded?: boolean;
    count?: number;
    children: Snippet;
  }
  const { title, folded = false, count, children }: Props = $props();
  let open = $state(false);
</script>

{#if folded}
  <details bind:open>
    <summary>{title}{count === undefined ? '' : ` (${count.toLocaleString('en')})`}</summary>
    {#if open}<ul class="stack bare-list">{@render children()}</ul>{/if}
  </details>
{:else}
  <div class="stack section">
    <h3 class="eyebrow">{title}</h3>
    <ul class="stack bare-list">{@render children()}</ul>
  </div>
{/if}

<style>
  .section,
  ul {
    --gap: var(--space-2);
  }
  details {
    margin-block: calc(-1 * var(--space-1));
  }
</style>
