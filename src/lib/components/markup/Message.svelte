<!-- One of a node's texts, as rewrites leave it. `plain` draws a text that has no markup. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ShownPart } from '$lib/engine/rewrites/shown';
  import { textOf } from '$lib/engine/rewrites/spans';
  import { isReply, proseOf, type StoryNode } from '$lib/engine/story/node';
  import type { Shown } from '$lib/session/core/texts';
  import Prose from '../media/Prose.svelte';
  import type { Play } from '../play/play.svelte';
  import { hasMarkup, isAsTyped, withoutCutTag } from '$lib/formats/markup/detect';
  import { markupDrawer } from './load.svelte';

  interface Props {
    play: Play;
    node: StoryNode;
    part?: ShownPart;
    isLive?: boolean;
    plain?: Snippet<[text: string]>;
  }
  const { play, node, part = 'reply', isLive = false, plain }: Props = $props();
  const { hasTexts, persona, rules: allRules } = $derived(play.snapshot);
  const { rules } = $derived(play.story);
  const stored = $derived(
    { reply: proseOf(node), thinking: node.thinking, player: isReply(node) && node.input.said }[
      part
    ] || '',
  );
  /** A pattern that has run out of steps is not tried again for each piece of a stream. */
  let hasFailed = false;

  const { spans, faults } = $derived.by((): Shown => {
    const asStored = { spans: [{ text: stored, isOwn: false }], faults: [] };
    if (hasFailed || (!hasTexts && !hasMarkup(stored))) return asStored;
    void [play.path, play.world, persona, rules, allRules];
    const shown = play.session.shown(node, part);
    hasFailed = isLive && shown.faults.length > 0;
    return shown;
  });
  const text = $derived(textOf(spans));
  // What the player typed and what the model thought are markup only if a rewrite makes them so.
  const isMarkup = $derived(
    (part === 'reply' || !isAsTyped(text, stored)) && hasMarkup(text, isLive),
  );
  const Drawn = $derived(isMarkup ? markupDrawer() : null);
</script>

{#if Drawn}
  <Drawn
    {spans}
    {isLive}
    world={play.world}
    worldId={play.story.worldId}
    message={isLive ? undefined : { nodeId: node.id, part }}
    isNewest={node.id === play.newestMessage?.id}
  />
{:else if Drawn === null}
  {#if plain}
    {@render plain(text)}
  {:else}
    <Prose
      text={isLive ? withoutCutTag(text) : text}
      world={play.world}
      worldId={play.story.worldId}
    />
  {/if}
{/if}
{#if node.id === play.newestMessage?.id}
  {#each faults as fault, i (i)}<p class="muted small">{fault}</p>{/each}
{/if}
