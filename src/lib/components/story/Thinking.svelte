<script lang="ts">
  const { text }: { text?: string } = $props();
  let open = $state(false);
</script>

{#if text}
  <details bind:open>
    <summary>Reasoning</summary>
    {#if open}<p class="muted small">{text}</p>{/if}
  </details>
{/if}

<style>
  p {
    padding-left: var(--space-4);
    border-left: 2px solid var(--line);
    white-space: pre-wrap;
  }
</style>
