<!-- Why was this entry not sent? Why did this behavior not fire? -->
<script lang="ts">
  import { replayNode } from '$lib/authoring/explain/replay';
  import { explainAction } from '$lib/authoring/explain/why-action';
  import { explainBehavior } from '$lib/authoring/explain/why-behavior';
  import { explainEntry } from '$lib/authoring/explain/why-entry';
  import { partKey, partName, partsOfKind, type WorldPart } from '$lib/authoring/parts/parts';
  import { isAlwaysOn } from '$lib/engine/lore/entry-index';
  import { fold } from '$lib/base/text';
  import { reachedBy } from '$lib/authoring/tests/world-tests';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Play } from '$lib/components/play/play.svelte';
  import TraceItem from '$lib/components/trace/TraceItem.svelte';

  const { play }: { play: Play } = $props();
  /** Entries can be many, so they come last. */
  const KINDS = ['action', 'behavior', 'entry'] as const;
  const MOST_LISTED = 12;
  let open = $state(false);
  let query = $state('');
  const node = $derived(play.path.findLast(({ id }) => id === play.inspected) ?? play.path.at(-1));
  const replay = $derived.by(() => {
    const { session, world } = play;
    if (!node) return undefined;
    return replayNode(
      session.sceneAfter(node.parent, { world }),
      session.stateAt(node.parent),
      node,
    );
  });
  const asked = $derived.by(() => {
    const wanted = fold(query.trim());
    const reached = new Set(node && reachedBy(node.trace).map(partKey));
    const isMissing = (item: WorldPart): boolean =>
      !reached.has(partKey(item)) &&
      (item.kind !== 'entry' || (Boolean(node?.trace.prompt) && !isAlwaysOn(item.data)));
    return KINDS.flatMap((kind) => partsOfKind(play.world, kind)).filter((item) =>
      wanted ? fold(partName(item)).includes(wanted) : isMissing(item),
    );
  });
</script>

<details bind:open>
  <summary>Why not? Missed actions, behaviors and entries</summary>
  {#if open && replay}
    <div class="stack">
      <TextField label="Find an action, behavior or entry" type="search" bind:value={query} />
      <ul class="stack bare-list" aria-label="Why not">
        {#each asked.slice(0, MOST_LISTED) as item, i (i)}
          <TraceItem
            name={partName(item)}
            value={item.kind}
            note={item.kind === 'entry'
              ? explainEntry(replay, item.data)
              : item.kind === 'action'
                ? explainAction(replay, item.data)
                : explainBehavior(replay, item.data)}
          />
        {:else}
          <li class="small muted">
            {query.trim() ? 'Nothing has that name.' : 'Nothing was left out.'}
          </li>
        {/each}
      </ul>
      {#if asked.length > MOST_LISTED}
        <p class="small muted">
          Type a name to find one of the other {(asked.length - MOST_LISTED).toLocaleString('en')}.
        </p>
      {/if}
    </div>
  {/if}
</details>

<style>
  details {
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
