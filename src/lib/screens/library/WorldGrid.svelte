<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `isDense` puts two in a row on a phone. */
  const { isDense, children }: { isDense?: boolean; children: Snippet } = $props();
</script>

<ul class={['bare-list', { dense: isDense }]}>{@render children()}</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-5);
    grid-template-columns: repeat(auto-fill, minmax(min(14.5rem, 100%), 1fr));
  }
  @media (width < 34rem) {
    .dense {
      gap: var(--space-3);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
