<!-- What is left to do about a reply that was cut short, or whose tracking failed. -->
<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  const isHead = $derived(node === play.path.at(-1));
  const trackingFailed = $derived(
    isReply(node) && node.input.tracking && 'failed' in node.input.tracking,
  );
</script>

{#if node.unfinished}
  <Callout>
    This reply is unfinished, so it has changed nothing.
    {#snippet actions()}
      {#if isHead}
        <button class="button small" disabled={!play.isIdle} onclick={() => play.continue()}>
          Continue
        </button>
        <button class="button small" disabled={!play.isIdle} onclick={() => play.settle()}>
          Accept
        </button>
      {/if}
    {/snippet}
  </Callout>
{:else if trackingFailed && node === play.path.findLast(isReply)}
  <div>
    <button class="button small" disabled={!play.isIdle} onclick={() => play.settle()}>
      Retry tracking
    </button>
  </div>
{/if}
