<script lang="ts">
  import ArrowRightToLine from '@lucide/svelte/icons/arrow-right-to-line';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Repeat from '@lucide/svelte/icons/repeat';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isReply, type StoryNode } from '$lib/engine/story/node';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Alternatives from './Alternatives.svelte';
  import type { Play } from '../play/play.svelte';

  interface Props {
    play: Play;
    node: StoryNode;
    onedit: (part: 'text' | 'said') => void;
  }
  const { play, node, onedit }: Props = $props();
  const { session } = $derived(play);
  const isHead = $derived(node === play.path.at(-1));
  const isNewestReply = $derived(node === play.path.findLast(isReply));
  const disabled = $derived(!play.isIdle);
  // The tree is not reactive, but it changes only when the path does.
  const siblings = $derived(play.path && node.parent ? session.alternativesOf(node) : []);
  const hasProse = $derived(isReply(node) || node.input.kind === 'opening');
</script>

<div class={['tools row', { resting: !isHead && siblings.length < 2 }]}>
  <Alternatives
    noun={isReply(node) ? 'reply' : 'branch'}
    index={siblings.findIndex(({ id }) => id === node.id)}
    count={siblings.length}
    {disabled}
    onchoose={(i) => session.switchTo((siblings[i] ?? node).id)}
  />
  {#if isNewestReply}<IconButton
      icon={RefreshCw}
      small
      label="Regenerate"
      {disabled}
      onclick={() => play.regenerate()}
    />{/if}
  {#if isHead && !node.unfinished}<IconButton
      icon={ArrowRightToLine}
      small
      label="Continue"
      {disabled}
      onclick={() => play.continue()}
    />{/if}
  {#if isHead && play.snapshot.canUndo}<IconButton
      icon={Undo}
      small
      label="Undo"
      {disabled}
      onclick={() => session.undo()}
    />{/if}
  {#if isHead && play.snapshot.canRedo}<IconButton
      icon={Redo}
      small
      label="Redo"
      {disabled}
      onclick={() => session.redo()}
    />{/if}
  <Menu
    label="More"
    small
    {disabled}
    items={[
      hasProse && { label: 'Edit', icon: Pencil, run: () => onedit('text') },
      isReply(node) && {
        label: 'Change what you said',
        icon: MessageSquare,
        run: () => onedit('said'),
      },
      !isHead && {
        label: 'Branch from here',
        icon: GitBranch,
        run: () => session.branchFrom(node.id),
      },
      node.parent !== null && {
        label: 'Replay from here',
        icon: Repeat,
        run: () => session.replayFrom(node.id),
      },
      { label: 'This turn', icon: ScrollText, run: () => play.show('turn', node) },
    ]}
  />
  {#if node.edited}<span class="muted edited">edited</span>{/if}
</div>

<style>
  .tools {
    --gap: 0.1rem;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
  }
  .edited {
    margin-left: var(--space-2);
    font-size: var(--text-xs);
  }
  @media (hover: hover) {
    :global(article:not(:hover, :focus-within)) .resting {
      opacity: 0;
    }
  }
</style>
