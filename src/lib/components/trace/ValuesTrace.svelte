<!-- Each value, and why it moved or did not. -->
<script lang="ts">
  import { viewFor, isSecret } from '$lib/engine/state/view';
  import type { Json } from '$lib/base/json';
  import { isPrecise, isVariableOn, modelCanWrite } from '$lib/engine/state/access';
  import type { Write } from '$lib/engine/state/operation';
  import { variableName } from '$lib/engine/state/targets';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import { shorten } from '$lib/base/text';
  import type { Variable } from '$lib/engine/world/types';
  import { describeChange, describeSource, targetName } from '../play/describe';
  import { showValue } from '$lib/engine/state/words';
  import type { Play } from '../play/play.svelte';
  import TraceItem from './TraceItem.svelte';
  import TraceSection from './TraceSection.svelte';
  import { asRenamed } from '$lib/engine/state/renamed';

  const { play, node, spoilers }: { play: Play; node: StoryNode; spoilers: boolean } = $props();
  const MOST_WRITES = 200;
  const { world } = $derived(play);
  const state = $derived(world && play.session.stateAt(node.id));
  const isShown = (id: string): boolean =>
    spoilers ||
    (world.variables[id]?.player !== 'hidden' &&
      (!world.variables[id] || isVariableOn(world, state, id)));
  const writes = $derived(
    node.trace.writes
      .map((write) => asRenamed(world, write, play.renamed))
      .filter((write) => isShown(write.variable) && (spoilers || !isSecret(world, write, 'player')))
      .slice(0, MOST_WRITES),
  );
  const taken = $derived(writes.filter(({ outcome }) => outcome !== 'refused'));
  const refused = $derived(writes.filter(({ outcome }) => outcome === 'refused'));
  const still = $derived(
    Object.entries(world.variables).filter(
      ([id]) => isShown(id) && !taken.some(({ variable }) => variable === id),
    ),
  );

  const brief = (value: Json | undefined): string => shorten(showValue(value), 32);
  const account = (write: Write): string =>
    `${describeSource(world, write).replace(/\.$/, '')}.${write.reason ? ` Adjusted: ${write.reason}.` : ''}`;

  function whyStill(id: string, variable: Variable): string {
    if (refused.some((write) => write.variable === id)) return 'A change to it was refused.';
    if (variable.formula !== undefined) return 'Its formula gave the same result.';
    if (!isReply(node)) return node.parent ? 'Nothing changed it.' : 'Its starting value.';
    if (node.unfinished) return 'The reply is unfinished.';
    if (!modelCanWrite(variable)) return 'The narrator cannot change it, and no behavior did.';
    const { tracking } = node.input;
    if (isPrecise(variable) && tracking && 'values' in tracking)
      return tracking.reasons?.[id] ?? 'Precise tracking saw no change.';
    return 'The narrator wrote no directive for it.';
  }
</script>

{#if taken.length}
  <TraceSection title="Changes">
    {#each taken as write, i (i)}
      <TraceItem
        name={targetName(world, write)}
        value={write.moved ? describeChange(world, write) : `stays ${brief(write.to)}`}
        note={account(write)}
      />
    {/each}
  </TraceSection>
{/if}
{#if refused.length}
  <TraceSection title="Refused">
    {#each refused as write, i (i)}<TraceItem
        name={write.text}
        note="Refused: {write.reason}."
      />{/each}
  </TraceSection>
{/if}
{#if still.length}
  <TraceSection title="Unchanged" folded count={still.length}>
    {#each still as [id, variable] (id)}
      <TraceItem
        name={variableName(id, variable)}
        value={brief(spoilers ? state.variables[id] : viewFor('player', world, state, id))}
        note={whyStill(id, variable)}
      />
    {/each}
  </TraceSection>
{/if}
