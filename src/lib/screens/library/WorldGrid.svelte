<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Puts two in a row on a phone. */
    isDense?: boolean;
    /** It is one row of a longer grid, and keeps its distance from the next. */
    isRow?: boolean;
    children?: Snippet;
  }
  const { isDense, isRow, children }: Props = $props();
</script>

<ul class={['bare-list', { dense: isDense, spaced: isRow }]}>{@render children?.()}</ul>

<style>
  ul {
    display: grid;
    --between: var(--space-5);
    gap: var(--between);
    grid-template-columns: repeat(auto-fill, minmax(min(14.5rem, 100%), 1fr));
  }
  .spaced {
    padding-bottom: var(--between);
    /* The list that holds it would ignore a press made just after scrolling. */
    pointer-events: auto;
  }
  @media (width < 34rem) {
    .dense {
      --between: var(--space-3);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
