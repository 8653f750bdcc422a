<!-- Something beside the story, set just above the composer. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
</script>

<section aria-label={title}>
  <div class="head">
    <h2 class="eyebrow grow">{title}</h2>
    <IconButton icon={X} small label="Close" onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
</section>

<style>
  section {
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--sunken);
    animation: rise 0.16s ease-out;
  }
  .head {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-1) 0 var(--space-3);
  }
  .body {
    --gap: var(--space-2);
    max-height: 36dvh;
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.4rem;
    }
  }
</style>
