<!-- An empty state: what is missing, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <p class="title">{title}</p>
  <p class="muted small">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    --gap: var(--space-2);
    align-items: center;
    padding: var(--space-6) var(--space-4);
    border: 1px dashed color-mix(in srgb, var(--text) 24%, transparent);
    border-radius: var(--radius-lg);
    text-align: center;
  }
  .title {
    font: 540 1.1rem var(--heading-font);
  }
  p {
    max-width: 28rem;
  }
  .row {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
