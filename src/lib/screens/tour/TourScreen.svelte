<script lang="ts">
  import { onMount } from 'svelte';
  import Rulings from '$lib/components/actions/Rulings.svelte';
  import { newStoryLink } from '$lib/components/links';
  import Prose from '$lib/components/media/Prose.svelte';
  import { describeMove } from '$lib/components/play/describe';
  import Narration from '$lib/components/stage/Narration.svelte';
  import Outcome from '$lib/components/story/Outcome.svelte';
  import Said from '$lib/components/story/Said.svelte';
  import StatusPanel from '$lib/components/status/StatusPanel.svelte';
  import Bookkeeping from './Bookkeeping.svelte';
  import type { Tour } from './tour.svelte';

  const CONTROLS_HEIGHT = 96;

  const { tour }: { tour: Tour } = $props();
  const { play } = $derived(tour);
  const { world } = $derived(play);

  onMount(() => {
    void tour.run();
    return () => tour.skip();
  });

  /** Keeps the newest words in view, until the reader scrolls back. */
  function follow(element: HTMLElement): () => void {
    let height = element.offsetHeight;
    const observer = new ResizeObserver(() => {
      const grown = element.offsetHeight - height;
      height += grown;
      const below = element.getBoundingClientRect().bottom - innerHeight;
      if (grown > 0 && below - grown < 0 && below > -CONTROLS_HEIGHT)
        element.scrollIntoView({ block: 'end' });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="tour">
  <section class="story stack" aria-label="Story" {@attach follow}>
    <header class="stack">
      <h1>{world.name}</h1>
      <p class="muted small">
        This is a recording: the moves and replies were written beforehand, and no model is running.
        The engine that keeps the books is the real one.
      </p>
    </header>
    {#each play.path as node (node.id)}
      <article class="stack">
        {#if node.input.kind === 'reply'}
          <Said text={node.input.said} />
        {:else if node.input.kind !== 'opening' && !node.trace.rulings}
          <p class="eyebrow">{describeMove(world, node)}</p>
        {/if}
        {#if node.trace.rulings}<Rulings {world} rulings={node.trace.rulings} />{/if}
        <Narration {world} worldId={play.story.worldId} text={node.text} cues={node.trace} />
        <Outcome {play} {node} />
        <Bookkeeping {world} {node} />
      </article>
    {/each}
    {#if play.live}
      <article class="stack" aria-busy="true">
        <Said text={play.live.said} />
        {#if play.live.rulings}<Rulings {world} rulings={play.live.rulings} isFresh />{/if}
        <Prose text={play.live.text} {world} worldId={play.story.worldId} />
      </article>
    {/if}
  </section>
  <section class="card values" aria-label="Status"><StatusPanel {play} /></section>
</div>

<div class="controls row">
  <span class="chip accent" role="status">
    {tour.isOver ? 'End of the recording' : 'Recording'}
  </span>
  <progress
    class="grow"
    aria-label="Steps played"
    value={tour.stepsDone}
    max={tour.script.steps.length}
  ></progress>
  {#if tour.isOver}
    <a class="button primary" href={newStoryLink(world.id)}>Play it yourself</a>
  {:else}
    <button class="button" onclick={() => tour.togglePause()}>
      {tour.isPaused ? 'Resume' : 'Pause'}
    </button>
    <button class="button quiet" onclick={() => tour.skip()}>Skip</button>
  {/if}
</div>

<style>
  .tour {
    display: grid;
    grid-template-columns: minmax(0, var(--measure)) 17rem;
    gap: var(--space-6);
    justify-content: center;
    align-items: start;
  }
  .story {
    --gap: var(--space-5);
    scroll-margin-bottom: 6rem;
  }
  .values {
    position: sticky;
    top: var(--space-4);
  }
  .controls {
    --gap: var(--space-3);
    position: fixed;
    inset: auto 0 0;
    padding: var(--space-3) max(var(--space-4), 50% - 20rem)
      calc(var(--space-3) + env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  progress {
    width: 0;
  }
  @media (width < 56rem) {
    .tour {
      grid-template-columns: minmax(0, var(--measure));
    }
  }
</style>
