<script lang="ts">
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import Callout from '$lib/ui/Callout.svelte';
  import Narration from '../presentation/Narration.svelte';
  import { describeMove } from './describe';
  import EditTurn from './EditTurn.svelte';
  import Outcome from './Outcome.svelte';
  import type { Play } from './play.svelte';
  import Said from './Said.svelte';
  import Thinking from './Thinking.svelte';
  import TitlePage from './TitlePage.svelte';
  import TurnTools from './TurnTools.svelte';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  let editing = $state<'text' | 'said'>();
  const { input } = $derived(node);
  const isHead = $derived(node === play.path.at(-1));
  const trackingFailed = $derived(
    isReply(node) && node.input.tracking && 'failed' in node.input.tracking,
  );
</script>

<article class="turn stack" data-kind={input.kind}>
  {#if input.kind === 'opening'}
    <TitlePage {play} />
  {:else if input.kind === 'reply'}
    <Said text={input.said} style={play.world.theme?.messages} />
  {:else}
    <p class="eyebrow">{describeMove(play.world, node)}</p>
  {/if}
  <Thinking text={node.thinking} />
  <Narration world={play.world} text={node.text} cues={node.trace} />
  <Outcome {play} {node} />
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
  <TurnTools {play} {node} onedit={(part) => (editing = part)} />
</article>

{#if editing}<EditTurn {play} {node} part={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .turn {
    padding-bottom: var(--space-3);
  }
  .turn > :global(.said) {
    margin-bottom: var(--space-1);
  }
</style>
