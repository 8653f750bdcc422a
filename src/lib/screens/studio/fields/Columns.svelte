<!-- Short fields side by side, as many as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { least = '9rem', children }: { least?: string; children: Snippet } = $props();
</script>

<div style:--least={least}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: var(--space-3);
    align-items: start;
  }
</style>
