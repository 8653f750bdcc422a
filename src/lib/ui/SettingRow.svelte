<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, note, children }: { name: string; note?: string; children: Snippet } = $props();
</script>

<li class="card">
  <div class="grow">
    <p class="name truncate">{name}</p>
    {#if note}<p class="muted small truncate">{note}</p>{/if}
  </div>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  }
  .name {
    font: 560 1.02rem/1.4 var(--serif);
  }
</style>
