<!-- Fields that read as one sentence, so their labels are for screen readers only. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '$lib/ui/IconButton.svelte';

  const {
    removal,
    onremove,
    children,
  }: { removal: string; onremove: () => void; children: Snippet } = $props();
</script>

<div class="line">
  <div class="fields row grow">{@render children()}</div>
  <IconButton icon={X} label={removal} onclick={onremove} />
</div>

<style>
  .line {
    display: flex;
    gap: var(--space-1);
  }
  .fields {
    align-items: start;
  }
  .fields > :global(*) {
    flex: 1 1 7rem;
  }
  /* A menu is as wide as its words where the browser can tell, so that the sentence reads whole. */
  @supports (field-sizing: content) {
    .fields > :global(:has(select)) {
      flex-basis: auto;
      max-width: 100%;
    }
    .fields :global(select) {
      field-sizing: content;
    }
  }
  .fields :global(label) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
