<!-- A message that has markup. This file and what it imports load only when there is one. -->
<script lang="ts">
  import { textOf, type Span } from '$lib/engine/rewrites/spans';
  import type { World } from '$lib/engine/world/types';
  import { FETCHED_PAGE } from '$lib/sandbox/limits';
  import Prose from '../media/Prose.svelte';
  import Markup from './Markup.svelte';
  import { isTooIntricate, piecesOf } from './parts';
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
</script>

{#if isTooIntricate(text)}
  <Prose {text} {world} {worldId} />
{:else}
  <div class="stack">
    {#each piecesOf(spans) as piece, i (i)}
      {#snippet instead(why: string)}
        <Markup text={piece.text} isPage={piece.kind === 'page'} {isLive} {world} {worldId} />
        {#if why && isNewest}<p class="muted small">{why}</p>{/if}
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
