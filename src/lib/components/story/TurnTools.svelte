<script lang="ts">
  import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isHidden } from '$lib/engine/story/messages';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import type { Play } from '../play/play.svelte';
  import { siblingsOf } from './alternative';
  import Branches from './Branches.svelte';
  import { turnMenu } from './message-menu';

  const { play, node }: { play: Play; node: StoryNode } = $props();
  const { session } = $derived(play);
  const isHead = $derived(node === play.path.at(-1));
  const disabled = $derived(!play.isIdle);
  const notes = $derived(
    [
      node.edited && (node.text ? 'edited' : 'deleted'),
      node.text && isHidden(node, 'text') && 'hidden from the narrator',
    ].filter(Boolean),
  );
</script>

<div class={['tools row', { resting: !isHead && siblingsOf(play, node).length < 2 }]}>
  <Branches {play} {node} />
  {#if node === play.path.findLast(isReply)}
    <IconButton
      icon={RefreshCw}
      small
      label="Regenerate"
      {disabled}
      onclick={() => play.regenerate()}
    />
  {/if}
  {#if isHead && !node.unfinished}
    <IconButton
      icon={ArrowRightToLine}
      small
      label="Continue"
      {disabled}
      onclick={() => play.continue()}
    />
  {/if}
  {#if isHead && play.snapshot.canUndo}
    <IconButton icon={Undo} small label="Undo" {disabled} onclick={() => session.undo()} />
  {/if}
  {#if isHead && play.snapshot.canRedo}
    <IconButton icon={Redo} small label="Redo" {disabled} onclick={() => session.redo()} />
  {/if}
  <Menu label="More" small {disabled} items={turnMenu(play, node)} />
  {#if node.isBookmarked}<Bookmark
      size="0.9rem"
      fill="currentColor"
      color="var(--accent)"
      role="img"
      aria-label="Bookmarked"
    />{/if}
  {#if notes.length}<span class="muted notes">{notes.join(' · ')}</span>{/if}
</div>

<style>
  .tools {
    --gap: 0.1rem;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
    color: var(--accent);
  }
  .resting {
    flex-direction: row-reverse;
    margin-block: calc(-1 * var(--space-3)) calc(-1 * var(--space-2));
  }
  .notes {
    margin-inline: var(--space-2);
    font-size: var(--text-xs);
  }
  @media (hover: hover) {
    :global(article:not(:hover, :focus-within)) .resting > :global(.button) {
      opacity: 0;
    }
  }
</style>
