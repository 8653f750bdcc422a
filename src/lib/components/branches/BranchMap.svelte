<!-- Where the story forked. A tap goes to the end of that stretch. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Flag from '@lucide/svelte/icons/flag';
  import type { Stretch } from '$lib/engine/story/branches';
  import { isReply, isTurn, type StoryNode } from '$lib/engine/story/node';
  import { previewOf } from '$lib/engine/story/preview';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { jumpTo } from '../memory/reader.svelte';
  import { describeMove } from '../play/describe';
  import type { Play } from '../play/play.svelte';

  const { play, onclose }: { play: Play; onclose: () => void } = $props();
  const PAGE = 100;
  const DEEPEST = 5;
  let showsAll = $state(false);
  let most = $state(PAGE);

  const isOnPath = ({ id, depth }: StoryNode): boolean => play.path[depth]?.id === id;
  const isMarked = ({ isBookmarked, trace }: StoryNode): boolean =>
    Boolean(isBookmarked || trace.ending);
  const all = $derived(play.path && play.session.branches());
  /** A reply that was regenerated, and never played on from. */
  const isLone = ({ nodes, isBranch }: Stretch, i: number): boolean => {
    const next = all[i + 1];
    const goesOn = next && next.nodes[0].parent === nodes.at(-1)?.id;
    return isBranch && nodes.length === 1 && !goesOn && !isMarked(nodes[0]);
  };
  const worthShowing = $derived(all.filter((stretch, i) => !isLone(stretch, i)));
  const shown = $derived(showsAll || all.length <= 12 ? all : worthShowing);

  const firstLine = (node: StoryNode): string =>
    previewOf([node], 110) || describeMove(play.world, node);

  function span({ nodes, turnsBefore }: Stretch): string {
    const turns = nodes.filter(isTurn).length;
    const from = nodes[0].parent ? `Turn ${turnsBefore + Math.sign(turns)}` : 'Opening';
    return turns > Number(Boolean(nodes[0].parent))
      ? `${from} to ${nodes[0].parent ? '' : 'turn '}${turnsBefore + turns}`
      : from;
  }

  async function go(node: StoryNode, end: StoryNode = node): Promise<void> {
    const [shownPlay, wasOnPath] = [play, isOnPath(end)];
    onclose();
    if (!wasOnPath && shownPlay.isIdle) await shownPlay.session.switchTo(end.id);
    jumpTo(shownPlay, node.id);
  }
</script>

<Dialog title="Branches and bookmarks" {onclose}>
  {#if shown.length > most}
    <button class="button quiet small" onclick={() => (most += PAGE)}>Show earlier</button>
  {/if}
  <ol class="bare-list">
    {#each shown.slice(-most) as stretch (stretch.nodes[0].id)}
      {const { nodes, level, isBranch } = $derived(stretch)}
      {const [first] = $derived(nodes)}
      {const isHere = $derived(nodes.some(({ id }) => id === play.story.head))}
      <li
        class={{ played: isOnPath(first), branch: isBranch }}
        style:--level={Math.min(level, DEEPEST)}
        {@attach isHere &&
          ((item) => void requestAnimationFrame(() => item.scrollIntoView({ block: 'center' })))}
      >
        <button
          aria-current={isHere ? 'location' : undefined}
          onclick={() => go(first, nodes.at(-1))}
        >
          <span class="eyebrow">
            {#if level}<span class="visually-hidden">Another branch: </span>{/if}
            {span(stretch)}{isHere ? ' · you are here' : ''}
          </span>
          {#if isReply(first) && first.input.said}
            <span class="said truncate">{first.input.said}</span>
          {/if}
          <span class="line">{firstLine(first)}</span>
        </button>
        {#each nodes.filter(isMarked) as node (node.id)}
          {const { ending } = $derived(node.trace)}
          <button class="mark" onclick={() => go(node)}>
            {#if ending}<Flag size="1em" aria-label="Ending" />{:else}<Bookmark
                size="1em"
                aria-label="Bookmark"
              />{/if}
            <span class="truncate">{ending?.name ?? firstLine(node)}</span>
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  {#if all.length === 1}
    <p class="muted small">
      This story has not forked. Regenerating, or playing on after an Undo, starts a branch and
      keeps the old one.
    </p>
  {:else if all.length > 12 && worthShowing.length < all.length}
    <Switch label="Show replies that were not played on from" bind:checked={showsAll} />
  {/if}
</Dialog>

<style>
  li {
    --rail: var(--line-strong);
    --step: 1.1rem;
    position: relative;
    padding: 0 0 var(--space-2) calc((var(--level) + 1) * var(--step));
    /* The rails of this stretch and of every line that it branches from. */
    background:
      linear-gradient(var(--accent) 0 0) 0.3rem 0 / 2px 100% no-repeat,
      repeating-linear-gradient(90deg, var(--rail) 0 2px, transparent 2px var(--step)) 0.3rem 0 /
        calc(var(--level) * var(--step) + 2px) 100% no-repeat;
  }
  li::before {
    content: '';
    position: absolute;
    top: 0.62rem;
    left: calc(var(--level) * var(--step));
    width: 0.72rem;
    height: 0.72rem;
    border: 2px solid var(--rail);
    border-radius: 50%;
    background: var(--surface);
  }
  .played::before {
    border-color: var(--accent);
    background: var(--accent);
  }
  .branch::after {
    content: '';
    position: absolute;
    top: 0;
    left: calc((var(--level) - 1) * var(--step) + 0.3rem + 2px);
    width: calc(var(--step) - 0.3rem - 2px);
    height: 1.05rem;
    border-bottom: 2px solid var(--rail);
  }
  button:not(.button) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 0.4rem var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
  }
  button:not(.button):hover,
  button:not(.button)[aria-current] {
    background: var(--accent-soft);
  }
  .said,
  .line {
    font: 0.95rem/1.45 var(--prose-font);
  }
  .said {
    color: var(--accent);
    font-style: italic;
  }
  button.mark:not(.button) {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-size: var(--text-sm);
  }
</style>
