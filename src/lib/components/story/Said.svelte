<script lang="ts">
  import type { Theme } from '$lib/engine/world/types';

  const { text, style }: { text: string; style?: Theme['messages'] } = $props();
</script>

{#if text}<p class={['said', style]}><span class="visually-hidden">You: </span>{text}</p>{/if}

<style>
  .said {
    padding: 0.1rem 0 0.1rem var(--space-4);
    border-left: 2px solid var(--accent);
    color: var(--accent);
    font: italic 1.0625rem/1.55 var(--prose-font);
    white-space: pre-wrap;
  }
  .bubbles {
    align-self: end;
    max-width: 85%;
    padding: var(--space-2) var(--space-4);
    border: 0;
    border-radius: 1.2rem 1.2rem 0.3rem;
    background: var(--accent);
    color: var(--on-accent);
    font-style: normal;
  }
  .cards {
    padding-block: var(--space-2);
    padding-right: var(--space-4);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--accent-soft);
  }
</style>
