<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fold from '../play/Fold.svelte';

  interface Props {
    title: string;
    /** Starts closed, and draws its items only once it is opened. */
    folded?: boolean;
    count?: number;
    children: Snippet;
  }
  const { title, folded = false, count, children }: Props = $props();
</script>

{#if folded}
  <div class="fold">
    <Fold {title} {count}><ul class="stack bare-list">{@render children()}</ul></Fold>
  </div>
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
  .fold {
    margin-block: calc(-1 * var(--space-1));
  }
</style>
