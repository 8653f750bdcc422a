<!-- Draws only the turns in and near view, so that a story's length costs nothing. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import { tick, untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { StoryNode } from '$lib/engine/story/node';
  import { readerOf } from '../memory/reader.svelte';
  import LiveTurn from './LiveTurn.svelte';
  import type { Play } from '../play/play.svelte';
  import Turn from './Turn.svelte';

  const { play }: { play: Play } = $props();
  const reader = untrack(() => readerOf(play));
  // In pixels.
  const NEAR_END = 60;
  const FAR_FROM_END = 600;
  const DRAWN_BEYOND_VIEW = 600;
  const LIVE = 'live';

  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  let isFar = $state(false);
  /** The turn that has the focus stays drawn, so that scrolling never drops a keyboard's place. */
  let focused = $state<number>();
  let follows = true;
  let lastTop = 0;

  const liveParent = $derived(play.live?.parent);
  // While a reply is redone, it takes the place of the old one.
  const items: readonly (StoryNode | typeof LIVE)[] = $derived(
    liveParent === undefined
      ? play.path
      : [...play.path.slice(0, play.path.findLastIndex(({ id }) => id === liveParent) + 1), LIVE],
  );
  const kept = $derived([items.length - 1, focused ?? -1].filter((at) => at >= 0));

  async function keepAtEnd(): Promise<void> {
    await tick();
    // A lone opening is read from its top.
    if (!follows || !scroller || items.length < 2) return;
    scroller.scrollTop = scroller.scrollHeight;
    lastTop = scroller.scrollTop;
  }

  function follow(): void {
    follows = true;
    void keepAtEnd();
  }

  function onscroll({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget;
    const below = scrollHeight - scrollTop - clientHeight;
    // Text that grows under the reader is not the reader scrolling away.
    follows = below < NEAR_END || (follows && scrollTop >= lastTop);
    isFar = !follows && below > FAR_FROM_END;
    lastTop = scrollTop;
  }

  function jump(id: string): void {
    const at = play.path.findIndex((node) => node.id === id);
    if (at < 0) return;
    follows = false;
    focused = at;
    list?.scrollToIndex(at, { align: 'start' });
    // After the dialog that asked has given its own focus back.
    requestAnimationFrame(() =>
      scroller?.querySelector<HTMLElement>(`[data-at="${at}"]`)?.focus({ preventScroll: true }),
    );
  }

  $effect(() => {
    if (play.busy) follow();
  });

  $effect(() => {
    void items.length;
    void keepAtEnd();
  });

  $effect(() => {
    const { wanted } = reader;
    reader.wanted = undefined;
    if (wanted) untrack(() => jump(wanted.id));
  });
</script>

<div class="transcript">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section bind:this={scroller} aria-label="Story" tabindex="0" {onscroll}>
    <Virtualizer
      bind:this={list}
      data={items}
      getKey={(item) => (item === LIVE ? item : item.id)}
      bufferSize={DRAWN_BEYOND_VIEW}
      keepMounted={kept}
      onresize={keepAtEnd}
    >
      {#snippet children(item, at)}
        <div
          class={['item', { first: !at, focused: at === focused }]}
          data-at={at}
          tabindex="-1"
          onfocusin={() => (focused = at)}
        >
          {#if item !== LIVE}
            <Turn {play} node={item} />
          {:else if play.live}
            <LiveTurn {play} live={play.live} />
          {/if}
        </div>
      {/snippet}
    </Virtualizer>
  </section>
  {#if isFar}
    <button class="button small" onclick={() => (follow(), scroller?.focus())}>
      <ArrowDown aria-hidden="true" />Latest turn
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
  }
  /* A turn is hidden until it is measured, and what is hidden cannot take the focus. */
  .focused {
    visibility: visible;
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
