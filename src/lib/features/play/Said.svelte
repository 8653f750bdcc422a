<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#if text}<p class="said"><span class="visually-hidden">You: </span>{text}</p>{/if}

<style>
  .said {
    padding: 0.1rem 0 0.1rem var(--space-4);
    border-left: 2px solid var(--accent);
    color: var(--accent);
    font: italic 1.0625rem/1.55 var(--prose-font);
    white-space: pre-wrap;
  }
</style>
