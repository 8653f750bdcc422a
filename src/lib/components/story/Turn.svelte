<script lang="ts">
  import type { StoryNode } from '$lib/engine/story/node';
  import Narration from '../stage/Narration.svelte';
  import { describeMove } from '../play/describe';
  import EditTurn from './EditTurn.svelte';
  import Outcome from './Outcome.svelte';
  import type { Play } from '../play/play.svelte';
  import Said from './Said.svelte';
  import Thinking from './Thinking.svelte';
  import TitlePage from './TitlePage.svelte';
  import TurnTools from './TurnTools.svelte';
  import Unsettled from './Unsettled.svelte';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  let editing = $state<'text' | 'said'>();
  const { input } = $derived(node);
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
  <Narration world={play.world} worldId={play.story.worldId} text={node.text} cues={node.trace} />
  <Outcome {play} {node} />
  <Unsettled {play} {node} />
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
