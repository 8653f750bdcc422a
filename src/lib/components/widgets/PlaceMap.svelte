<script lang="ts">
  import { printValue, type Json } from '$lib/base/json';
  import { isActionOpen, shownChoices, type WidgetOf } from '$lib/engine/stage/widgets';
  import { slug } from '$lib/base/text';
  import Picture from '../media/Picture.svelte';
  import type { Play } from '../play/play.svelte';
  import { press } from './press';

  const { play, widget, value }: { play: Play; widget: WidgetOf<'map'>; value: Json } = $props();
  const here = $derived(widget.variable && slug(printValue(value)));
</script>

<div class="map">
  <Picture worldId={play.story.worldId} file={widget.file}><div class="blank"></div></Picture>
  {#each shownChoices(play.world, play.state, widget.places) as place (place)}
    {const id = $derived(place.id ?? slug(place.name))}
    {const current = $derived(slug(id) === here ? 'location' : undefined)}
    <div class="spot" style:--x="{place.x}%" style:--y="{place.y}%">
      {#if place.action || place.say}
        <button
          class="place"
          aria-current={current}
          disabled={!play.isIdle || !isActionOpen(play.world, play.state, place.action)}
          onclick={() => press(play, { ...place, params: { place: id, ...place.params } })}
        >
          {place.name}
        </button>
      {:else}
        <span class="place" aria-current={current}>{place.name}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .map {
    position: relative;
    isolation: isolate;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
  .blank {
    aspect-ratio: 4 / 3;
    border-radius: inherit;
    background: radial-gradient(var(--line) 1px, transparent 1.5px) center / 1rem 1rem var(--sunken);
  }
  /* A label slides inwards as its place nears an edge, so it never leaves the map. */
  .spot {
    position: absolute;
    left: var(--x);
    top: var(--y);
    display: flex;
    width: max-content;
    max-width: 45%;
    translate: calc(-1 * var(--x)) calc(-1 * var(--y));
  }
  .spot:has([aria-current], :focus, :hover) {
    z-index: 1;
  }
  .place {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.6rem;
    padding: 0.1rem 0.55rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.8rem;
    background: var(--surface);
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.25);
    font: 560 0.74rem/1.15 var(--sans);
    text-align: left;
  }
  .place::before {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px;
  }
  button:hover:not(:disabled) {
    border-color: var(--accent);
  }
  button:disabled {
    opacity: 1;
    color: var(--muted);
  }
  .place[aria-current] {
    border-color: var(--on-accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .place[aria-current]::before {
    background: currentColor;
  }
</style>
