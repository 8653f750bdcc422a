<!-- What is left to do about a reply that was cut short, or whose tracking failed. -->
<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  const isNewest = $derived(node === play.path.findLast(isReply));
  const trackingFailed = $derived(
    isReply(node) && node.input.tracking && 'failed' in node.input.tracking,
  );
</script>

{#if node.unfinished}
  <Callout style={node.cause ? 'warning' : 'info'} alert={isNewest && Boolean(node.cause)}>
    {node.cause} This reply is unfinished{isNewest
      ? ', so its changes wait until you continue it, accept it or play on'
      : ''}.
    {#snippet actions()}
      {#if isNewest}
        <button class="button small" disabled={!play.isIdle} onclick={() => play.continue()}>
          Continue
        </button>
        <button class="button small" disabled={!play.isIdle} onclick={() => play.settle()}>
          Accept
        </button>
      {/if}
    {/snippet}
  </Callout>
{:else if trackingFailed && isNewest}
  <div>
    <button class="button small" disabled={!play.isIdle} onclick={() => play.settle()}>
      Retry tracking
    </button>
  </div>
{/if}
