<!-- What a node did: change chips, notices and its ending. -->
<script lang="ts">
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import { type StoryNode } from '$lib/engine/story/node';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import Prose from '../media/Prose.svelte';
  import { chipsOf } from '../play/describe';
  import { isSecret } from '$lib/engine/state/view';
  import type { Play } from '../play/play.svelte';
  import Untrue from './Untrue.svelte';

  const { play, node, press }: { play: Play; node: StoryNode; press?: StoryNode } = $props();
  const MOST_CHIPS = 12;
  const trace = $derived(
    press
      ? {
          writes: [...press.trace.writes, ...node.trace.writes],
          notices: [...press.trace.notices, ...node.trace.notices],
          ending: node.trace.ending ?? press.trace.ending,
        }
      : node.trace,
  );
  const isOpening = $derived(node.input.kind === 'opening');
  const chips = $derived(isOpening ? [] : chipsOf(play.world, { trace }, play));
  const refused = $derived(
    isOpening || node.trace.untrue
      ? 0
      : node.trace.writes.filter(
          (write) =>
            write.outcome === 'refused' &&
            write.refusal !== 'tracked' &&
            !isSecret(play.world, write, 'player'),
        ).length,
  );
  const { notices, ending } = $derived(trace);
</script>

{#if chips.length || refused}
  <ul class="row bare-list" aria-label="Changes">
    {#each chips.slice(0, MOST_CHIPS) as { name, change, direction, held }, i (i)}
      <li class="chip accent">
        {#if direction === 'up'}<TrendingUp
            size="1.1em"
            aria-hidden="true"
          />{:else if direction}<TrendingDown size="1.1em" aria-hidden="true" />{/if}
        <span>
          {name} <b>{change}</b>{#if held}<span class="held">({held})</span>{/if}
        </span>
      </li>
    {/each}
    {#if chips.length > MOST_CHIPS}
      <li>
        <button class="chip" onclick={() => play.show('turn', node)}>
          {chips.length - MOST_CHIPS} more
        </button>
      </li>
    {/if}
    {#if refused}
      <li>
        <button class="chip warn" onclick={() => play.show('turn', node)}>
          {counted(refused, 'change')} refused
        </button>
      </li>
    {/if}
  </ul>
{/if}
<Untrue {play} {node} />
{#each notices as { text, style }, i (i)}<Callout {style}>
    <span class="lines">{text}</span>
  </Callout>{/each}
{#if ending}
  <div class="ending card stack">
    <p class="eyebrow">The end</p>
    <h2>{ending.name}</h2>
    {#if ending.text}<Prose
        text={ending.text}
        world={play.world}
        worldId={play.story.worldId}
      />{/if}
    {#if node === play.path.at(-1)}
      <p class="muted small">You can take back the last move, or keep writing to play on.</p>
      <button class="button" disabled={!play.isIdle} onclick={() => play.session.undo()}>
        Take it back
      </button>
    {/if}
  </div>
{/if}

<style>
  ul {
    --gap: 0.35rem;
  }
  li {
    display: inline-flex;
  }
  b {
    font-weight: 680;
  }
  .held {
    margin-left: 0.4em;
    font-weight: 400;
  }
  button.chip {
    min-height: 1.5rem;
    border: 0;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
  .ending {
    align-items: center;
    margin-top: var(--space-3);
    padding: var(--space-6) var(--space-5);
    text-align: center;
    outline: 1px solid var(--line);
    outline-offset: -0.5rem;
  }
  h2 {
    font-size: 1.7rem;
    font-style: italic;
    font-weight: 460;
    color: var(--accent);
  }
</style>
