<script lang="ts">
  import { onMount } from 'svelte';
  import { turnNumbers } from '$lib/engine/memory/turn-numbers';
  import type { SummaryPart } from '$lib/engine/story/story';
  import { castAmong } from '$lib/engine/story/witnesses';
  import type { SummaryView } from '$lib/session/memory/summariser';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { counted } from '$lib/ui/format';
  import Switch from '$lib/ui/Switch.svelte';
  import type { Play } from '../play/play.svelte';
  import SummaryCard from './SummaryCard.svelte';

  interface Props {
    play: Play;
    view: SummaryView;
    onclose: () => void;
  }
  const { play, view, onclose }: Props = $props();
  const { placed, trimmed, isWriting, error } = $derived(view);
  const { summaries } = $derived(play.session);
  // Each holds all before it, so only the one in use and those written ahead are worth reading.
  const shown = $derived(
    placed.slice(
      Math.max(
        0,
        placed.findLastIndex(({ end }) => end <= trimmed),
      ),
    ),
  );
  const turnAt = (end = 0): number => turnNumbers(play.path)[end - 1] ?? 0;
  const behind = $derived(turnAt(trimmed) - turnAt(placed.at(-1)?.end));

  onMount(() => void play.measureHistory());

  function whoKnows({ witnesses }: SummaryPart): string | undefined {
    if (!play.world.cast) return undefined;
    const names = castAmong(play.world, witnesses, play.state).map(({ name }) => name);
    return `Known to ${names.join(', ') || 'the narrator alone'}`;
  }
</script>

<Dialog title="The story so far" {onclose}>
  {#if error}
    <Callout style="warning">The last summary failed, and play goes on without it. {error}</Callout>
  {/if}
  {#each shown as each (each.summary.lastNode)}
    <SummaryCard
      placed={each}
      title="Up to turn {turnAt(each.end)}{each.end > trimmed ? ', ready for the next trim' : ''}"
      {summaries}
      {isWriting}
      {whoKnows}
    />
  {:else}
    <Empty
      title="No summary yet"
      text={play.world.settings?.historyLimit
        ? 'This world limits how much the narrator remembers. Pin the facts that matter.'
        : 'When early turns no longer fit the model’s context, they are retold here for the narrator.'}
    />
  {/each}
  {#if isWriting || behind > 0}
    <div class="row">
      <p class="grow muted small" role="status">
        {isWriting ? 'Writing a summary.' : ''}
        {behind > 0 ? `${counted(behind, 'trimmed turn')} still to summarise.` : ''}
      </p>
      <button
        class="button small"
        onclick={() => (isWriting ? summaries?.stop() : play.summarise('catchUp'))}
      >
        {isWriting ? 'Stop' : 'Summarise now'}
      </button>
    </div>
  {/if}
  <Switch
    label="Write summaries as I play"
    hint="They take an extra model call now and then. Recall and pins work without them."
    checked={play.story.summaries !== false}
    onchange={(summaries) => play.session.change({ summaries })}
  />
</Dialog>
