<!-- A message that has markup. This file and what it imports load only when there is one. -->
<script lang="ts" module>
  /** By world and reason, the message that gave it. A card would give the same under every reply. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn again when it grows
  const toldUnder = new Map<string, string | undefined>();
</script>

<script lang="ts">
  import { textOf, type Span } from '$lib/engine/rewrites/spans';
  import type { World } from '$lib/engine/world/types';
  import { FETCHED_PAGE } from '$lib/sandbox/limits';
  import Prose from '../media/Prose.svelte';
  import Markup from './Markup.svelte';
  import { isTooIntricate, piecesOf } from '$lib/formats/markup/parts';
  import { scriptRunner, type ScriptedPart } from './script-runner';

  interface Props {
    spans: Span[];
    world: World;
    worldId: string;
    /** Which message it is. Without this, no script runs. */
    message?: Omit<ScriptedPart, 'page'>;
    isLive?: boolean;
    /** Only the newest message says why a part of it is missing. */
    isNewest?: boolean;
  }
  const { spans, world, worldId, message, isLive = false, isNewest = false }: Props = $props();
  const runner = scriptRunner();
  const text = $derived(textOf(spans));

  function isNews(why: string): boolean {
    const key = `${worldId} ${why}`;
    if (!toldUnder.has(key)) toldUnder.set(key, message?.nodeId);
    return toldUnder.get(key) === message?.nodeId;
  }
</script>

{#if isTooIntricate(text)}
  <Prose {text} {world} {worldId} />
{:else}
  <div class="stack">
    {#each piecesOf(spans) as piece, i (i)}
      {#snippet instead(why: string)}
        <Markup text={piece.text} isPage={piece.kind === 'page'} {isLive} {world} {worldId} />
        {#if why && isNewest && isNews(why)}<p class="muted small">{why}</p>{/if}
      {/snippet}
      {#if piece.kind === 'fetched'}
        {@render instead(FETCHED_PAGE)}
      {:else if piece.kind !== 'scripted'}
        {@render instead('')}
      {:else if runner && message}
        {@render runner({ ...message, page: piece.page }, instead)}
      {:else}
        {@render instead('A part of this message needs a script, which does not run here.')}
      {/if}
    {/each}
  </div>
{/if}
