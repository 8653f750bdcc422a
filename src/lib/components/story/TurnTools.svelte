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
  import { isReply, lastMove, type StoryNode } from '$lib/engine/story/node';
  import { replayFrom } from '$lib/session/verbs/edit';
  import { branchFrom, switchTo, undo } from '$lib/session/verbs/move';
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
  const { runner } = $derived(play);
  const isHead = $derived(node === play.path.at(-1));
  const isNewestReply = $derived(node === play.path.findLast(isReply));
  const disabled = $derived(!play.isIdle);
  // The tree is not reactive, but it changes only when the path does.
  const siblings = $derived(play.path && node.parent ? runner.tree.childrenOf(node.parent) : []);
  const undone = $derived(isHead ? runner.tree.childrenOf(node.id).at(-1) : undefined);
  const hasProse = $derived(isReply(node) || node.input.kind === 'opening');
</script>

<div class={['tools row', { resting: !isHead && siblings.length < 2 }]}>
  <Alternatives
    noun={isReply(node) ? 'reply' : 'branch'}
    index={siblings.findIndex(({ id }) => id === node.id)}
    count={siblings.length}
    {disabled}
    onchoose={(i) => switchTo(runner, siblings[i] ?? node)}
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
  {#if isHead && lastMove(play.path)?.parent}<IconButton
      icon={Undo}
      small
      label="Undo"
      {disabled}
      onclick={() => undo(runner)}
    />{/if}
  {#if undone}<IconButton
      icon={Redo}
      small
      label="Redo"
      {disabled}
      onclick={() => branchFrom(runner, undone)}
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
        run: () => branchFrom(runner, node),
      },
      node.parent !== null && {
        label: 'Replay from here',
        icon: Repeat,
        run: () => replayFrom(runner, node),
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
