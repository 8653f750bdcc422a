<!-- A name and its value, on one line. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, icon, children }: { label: string; icon?: string; children: Snippet } = $props();
</script>

<p>
  {#if icon}<span aria-hidden="true">{icon}</span>{/if}
  <span class="name">{label}</span>
  <span class="value">{@render children()}</span>
</p>

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .name {
    flex: none;
    max-width: 55%;
    font-size: var(--text-sm);
    font-weight: 540;
    overflow-wrap: normal;
  }
  .value {
    flex: 1 1 auto;
    font: 560 1rem/1.5 var(--heading-font);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
