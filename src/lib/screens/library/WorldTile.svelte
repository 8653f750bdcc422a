<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shorten } from '$lib/base/text';
  import { counted } from '$lib/ui/format';
  import { newStoryLink, worldLink } from '$lib/components/links';
  import Cover from './Cover.svelte';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';

  /** More than its three lines hold. A card's notes can run to pages. */
  const MOST_SHOWN = 300;

  interface Props {
    world: ShelfWorld;
    tags?: string[];
    /** Its links are off, as `children` lie over them. */
    inert?: boolean;
    children?: Snippet;
  }
  const { world, tags, inert, children }: Props = $props();
</script>

<li class="tile">
  <Cover {world} />
  {#if world.isFavourite}<span class="star" role="img" aria-label="Favourite">★</span>{/if}
  <div class="stack words" {inert}>
    <h3><a href={worldLink(world.id)}>{world.name}</a></h3>
    {#if world.description}<p class="muted small">{shorten(world.description, MOST_SHOWN)}</p>{/if}
    {#if tags?.length}<span class="muted tags truncate">{tags.join(' · ')}</span>{/if}
    <div class="row">
      <a class="button" href={newStoryLink(world.id)} aria-label="Play {world.name}">Play</a>
      {#if world.stories.length}<span class="muted small">
          {counted(world.stories.length, 'story', 'stories')}
        </span>{/if}
    </div>
  </div>
  {@render children?.()}
</li>

<style>
  .tile {
    position: relative;
    display: flex;
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    transition: box-shadow 0.15s;
  }
  .tile:hover {
    box-shadow: var(--shadow);
  }
  .tile > :global(:first-child) {
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  .words {
    --gap: var(--space-2);
    flex: 1;
    padding: var(--space-4);
  }
  .star {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto auto;
    width: 1.75rem;
    border-radius: 50%;
    background: var(--surface);
    color: var(--accent);
    line-height: 1.75rem;
    text-align: center;
  }
  .tags {
    font-size: var(--text-xs);
  }
  [inert] .button {
    opacity: 0.45;
  }
  h3 {
    font-size: 1.2rem;
  }
  h3 a {
    color: inherit;
    text-decoration: none;
  }
  h3 a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .row {
    --gap: var(--space-3);
    margin-top: auto;
    padding-top: var(--space-2);
  }
  .button {
    position: relative;
    min-width: 5.5rem;
  }
</style>
