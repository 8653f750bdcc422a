<!-- What the engine decided before the narrator wrote, and what it made of the telling. -->
<script lang="ts">
  import { rulingWords } from '$lib/engine/actions/words';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import type { Play } from '../play/play.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';

  const { play, node, spoilers }: { play: Play; node: StoryNode; spoilers: boolean } = $props();
  const { rulings = [], coming, counted } = $derived(node.trace);
  const reply = $derived(isReply(node) ? node.input : undefined);
  const wasRead = $derived(node.usage?.some(({ job }) => job === 'referee'));
  const unquoted = $derived(
    reply?.tracking && 'values' in reply.tracking ? reply.tracking.unquoted : undefined,
  );
</script>

{#if rulings.length || wasRead || reply?.retold || reply?.closing}
  <TraceSection title="Rulings">
    {#each rulings as ruling, i (i)}
      {const { deed, result } = $derived(rulingWords(play.world, ruling))}
      <TraceItem
        name={deed}
        value={ruling.outcome}
        note={result === ruling.outcome ? undefined : result}
      />
    {:else}
      {#if wasRead}<TraceItem name="No action" note="The referee found none in your words." />{/if}
    {/each}
    {#if reply?.retold}
      <TraceItem
        name="Retold"
        note="The first telling disagreed with the books. The arrows under the reply lead to it."
      />
    {/if}
    {#if reply?.closing}
      <TraceItem name="Closing" note="The reply had not told the ending, so one more call did." />
    {/if}
  </TraceSection>
{/if}
{#if spoilers && (coming || counted || unquoted)}
  <TraceSection title="Between the engine and the narrator" folded>
    {#each coming ?? [] as line, i (i)}<TraceItem name="Foretold" note={line} />{/each}
    {#each counted ?? [] as line, i (i)}<TraceItem name="Already counted" note={line} />{/each}
    {#each unquoted ?? [] as id (id)}
      <TraceItem
        name="Not tracked: {id}"
        note="The words that tracking quoted are not in the reply."
      />
    {/each}
  </TraceSection>
{/if}
