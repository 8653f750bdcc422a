<script lang="ts">
  import type { StoryNode } from '$lib/engine/story/node';
  import Message from '../markup/Message.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, node, isLive }: { play: Play; node: StoryNode; isLive?: boolean } = $props();
  let open = $state(false);
</script>

{#if node.thinking}
  <details bind:open>
    <summary>Reasoning</summary>
    {#if open}<Message {play} {node} part="thinking" {isLive}>
        {#snippet plain(text)}<p class="muted small">{text}</p>{/snippet}
      </Message>{/if}
  </details>
{/if}

<style>
  p {
    padding-left: var(--space-4);
    border-left: 2px solid var(--line);
    white-space: pre-wrap;
  }
</style>
