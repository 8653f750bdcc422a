<!-- Where a reply tells what did not happen. -->
<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import Callout from '$lib/ui/Callout.svelte';
  import type { Play } from '../play/play.svelte';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  const { untrue } = $derived(node.trace);
</script>

{#if untrue}
  <Callout style="warning">
    {#each untrue as line, i (i)}<p>{line}</p>{/each}
    {#snippet actions()}
      {#if node === play.path.findLast(isReply)}
        <button class="button small" disabled={!play.isIdle} onclick={() => play.retell()}>
          Retell
        </button>
      {/if}
    {/snippet}
  </Callout>
{/if}
