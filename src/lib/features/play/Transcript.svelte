<script lang="ts">
  import LiveTurn from './LiveTurn.svelte';
  import type { Play } from './play.svelte';
  import Turn from './Turn.svelte';

  const { play }: { play: Play } = $props();
  const PAGE = 20;
  const NEAR_END = 60;

  let scroller: HTMLElement;
  let shownCount = $state(PAGE);
  let follows = true;
  // While a reply is redone, it takes the place of the old one.
  const end = $derived(
    play.live
      ? play.path.findLastIndex(({ id }) => id === play.live?.parent) + 1
      : play.path.length,
  );
  const nodes = $derived(play.path.slice(Math.max(0, end - shownCount), end));

  $effect(() => {
    if (play.busy) follows = true;
  });

  function followEnd(content: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (follows && (play.path.length > 1 || play.live))
        scroller.scrollTop = scroller.scrollHeight;
    });
    observer.observe(content);
    observer.observe(content.parentElement ?? content);
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  bind:this={scroller}
  aria-label="Story"
  tabindex="0"
  onscroll={() =>
    (follows = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END)}
>
  <div class="column" {@attach followEnd}>
    {#if end > shownCount}<button class="button quiet small" onclick={() => (shownCount += PAGE)}>
        Show earlier turns
      </button>{/if}
    {#each nodes as node (node.id)}<Turn {play} {node} />{/each}
    {#if play.live}<LiveTurn {play} live={play.live} />{/if}
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    padding: var(--space-4) var(--space-4) 0;
    outline-offset: -2px;
  }
  .column {
    max-width: var(--measure);
    margin-inline: auto;
  }
</style>
