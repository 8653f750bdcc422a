<!-- Draws only the turns in and near view, so that a story's length costs nothing. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { onMount, tick, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { StoryNode } from '$lib/engine/story/node';
  import { readerOf } from '../memory/reader.svelte';
  import LiveTurn from './LiveTurn.svelte';
  import type { Play } from '../play/play.svelte';
  import { pressBefore, wordsIn } from './pressed';
  import { distanceToEnd, startOfNewest } from './scroll';
  import Turn from './Turn.svelte';

  const { play }: { play: Play } = $props();
  const reader = untrack(() => readerOf(play));
  // In pixels.
  const NEAR_END = 60;
  const FAR_FROM_END = 160;
  const DRAWN_BEYOND_VIEW = 600;
  const LIVE = 'live';
  const UNREAD = 'unread';
  const REST_MS = 600;

  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  let isFar = $state(false);
  /** The turn that has the focus stays drawn, so that scrolling never drops a keyboard's place. */
  let focused = $state<number>();
  /** What the view keeps up with: the end, or a new reply as far as its first line. */
  let follows: 'end' | 'reply' | undefined = 'end';
  let lastTop = 0;
  let resting: ReturnType<typeof setTimeout>;

  const liveParent = $derived(play.live?.parent);
  /** By depth. The turns of a long story that are still to be read have their places kept. */
  const items = $derived.by((): readonly (StoryNode | typeof LIVE | typeof UNREAD)[] => {
    const { path } = play;
    const unread = path[0]?.parent ? path[0].depth : 0;
    if (unread) return [...Array<typeof UNREAD>(unread).fill(UNREAD), ...path];
    if (liveParent === undefined) return path;
    // While a reply is redone, it takes the place of the old one.
    return [...path.slice(0, path.findLastIndex(({ id }) => id === liveParent) + 1), LIVE];
  });
  const idOf = (item?: (typeof items)[number]): string | undefined =>
    typeof item === 'object' ? item.id : undefined;
  const isPress = ({ input }: StoryNode): boolean =>
    input.kind === 'action' && typeof input.action === 'string' && !play.busy;
  const kept = $derived([items.length - 1, focused ?? -1].filter((at) => at >= 0));

  function pressAt(at: number): StoryNode | undefined {
    const item = items[at];
    const before = items[at - 1];
    if (typeof before !== 'object' || item === UNREAD) return undefined;
    return pressBefore(before, item === LIVE ? play.live : wordsIn(item));
  }

  async function keepUp(): Promise<void> {
    await tick();
    if (!scroller) return;
    // A lone opening is read from its top.
    if (follows && items.length > 1) {
      const limit = follows === 'reply' ? startOfNewest(scroller, items.length - 1) : Infinity;
      scroller.scrollTop = Math.max(scroller.scrollTop, Math.min(scroller.scrollHeight, limit));
      lastTop = scroller.scrollTop;
    }
    isFar = items.length > 1 && distanceToEnd(scroller) > FAR_FROM_END;
  }

  function follow(what: typeof follows): void {
    follows = what;
    void keepUp();
  }

  function keepPlace(): void {
    const at = list?.findItemIndex(list.getScrollOffset()) ?? 0;
    const [node, head] = [idOf(items[at]), play.story.head];
    const offset = Math.round(list ? list.getScrollOffset() - list.getItemOffset(at) : 0);
    play.session.keepPlace(isFar && node && head ? { head, node, offset } : undefined);
  }

  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop } = currentTarget;
    const below = distanceToEnd(currentTarget);
    // Text that grows or shrinks under the reader is not the reader scrolling away.
    if (below >= NEAR_END && scrollTop < lastTop) follows = undefined;
    else if (below < NEAR_END && !play.busy) follows ??= 'end';
    isFar = items.length > 1 && follows !== 'end' && below > FAR_FROM_END;
    lastTop = scrollTop;
    clearTimeout(resting);
    resting = setTimeout(keepPlace, REST_MS);
  }

  function jump(id: string): void {
    const at = items.findIndex((item) => idOf(item) === id);
    if (at < 0) return;
    follows = undefined;
    focused = at;
    list?.scrollToIndex(at, { align: 'start' });
    // After the dialog that asked has given its own focus back.
    requestAnimationFrame(() =>
      scroller?.querySelector<HTMLElement>(`[data-at="${at}"]`)?.focus({ preventScroll: true }),
    );
  }

  $effect(() => {
    if (play.busy) untrack(() => follow('reply'));
  });

  // A press has no prose to read from its start, so its outcome is brought into view.
  $effect(() =>
    play.session.on((event) => {
      if (event.type === 'node' && isPress(event.node)) follow('end');
    }),
  );

  $effect(() => {
    void items.length;
    untrack(() => void keepUp());
  });

  onMount(() => {
    const { place } = play.snapshot.draft;
    const at = place ? items.findIndex((item) => idOf(item) === place.node) : -1;
    if (place && place.head === play.story.head && at >= 0) {
      follows = undefined;
      void tick().then(() => list?.scrollToIndex(at, { offset: place.offset }));
    }
    return () => clearTimeout(resting);
  });

  $effect(() => {
    const { wanted } = reader;
    reader.wanted = undefined;
    if (wanted) untrack(() => jump(wanted.id));
  });
</script>

<div class="transcript">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section bind:this={scroller} aria-label="Story" data-story tabindex="0" {onscroll}>
    <Virtualizer
      bind:this={list}
      data={items}
      getKey={(item, at) => idOf(item) ?? (item === LIVE ? item : at)}
      bufferSize={DRAWN_BEYOND_VIEW}
      keepMounted={kept}
      onresize={keepUp}
    >
      {#snippet children(item, at)}
        <div
          class={['item', { first: !at, focused: at === focused }]}
          data-at={at}
          tabindex="-1"
          onfocusin={() => (focused = at)}
        >
          {#if item === UNREAD}
            <p class="unread muted">Reading the earlier turns…</p>
          {:else if item === LIVE}
            {#if play.live}<LiveTurn {play} live={play.live} press={pressAt(at)} />{/if}
          {:else if !pressAt(at + 1)}
            <Turn {play} node={item} press={pressAt(at)} />
          {/if}
        </div>
      {/snippet}
    </Virtualizer>
  </section>
  {#if isFar}
    <button class="button small" onclick={() => (follow('end'), scroller?.focus())}>
      <ArrowDown aria-hidden="true" />To the end
    </button>
  {/if}
</div>

<style>
  .transcript {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  section {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    overflow-anchor: none;
    padding-inline: var(--space-4);
    outline-offset: -2px;
  }
  .item {
    display: flow-root;
    max-width: var(--measure);
    margin-inline: auto;
    outline: 0;
    /* The list ignores presses while it scrolls, which it does by itself after every move. */
    pointer-events: auto;
  }
  /* A turn is hidden until it is measured, and what is hidden cannot take the focus. */
  .focused {
    visibility: visible;
  }
  /* About a turn's height, since the list guesses its length from the first that it draws. */
  .unread {
    height: 20rem;
    font-style: italic;
  }
  .first {
    padding-top: var(--space-4);
  }
  button {
    position: absolute;
    bottom: var(--space-2);
    left: 50%;
    translate: -50%;
    border-radius: 1rem;
    box-shadow: var(--shadow);
  }
</style>
