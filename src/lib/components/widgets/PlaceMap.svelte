<script lang="ts">
  import { printValue } from '$lib/base/json';
  import { slug } from '$lib/base/text';
  import { mapOfRows, placeChoice } from '$lib/engine/stage/widget-kinds';
  import { isActionOpen, shownChoices } from '$lib/engine/stage/widgets';
  import type { Choice } from '$lib/engine/world/types';
  import Picture from '../media/Picture.svelte';
  import { press } from '../actions/press.svelte';
  import type { WidgetProps } from './props';

  const { play, sight, widget, value, part }: WidgetProps<'map'> = $props();
  const FIT_COLUMNS = 4;
  const here = $derived(widget.variable && slug(printValue(value)));
  const chart = $derived(mapOfRows(widget, sight, part));
  const isDrawn = $derived(!widget.file && chart.spots.length > 0);

  /** A map wider than the screen follows the player. */
  function centreOnPlayer(scroller: HTMLElement): void {
    const spot = chart.spots.find(({ row }) => slug(row.id) === here);
    if (spot)
      scroller.scrollLeft = (scroller.scrollWidth * spot.x) / 100 - scroller.clientWidth / 2;
  }
</script>

{#snippet spot(id: string, name: string | undefined, x: number, y: number, choice?: Choice)}
  {const current = $derived(slug(id) === here ? 'location' : undefined)}
  <div class={['spot', { unknown: !name }]} style:--x="{x}%" style:--y="{y}%">
    {#if choice?.action || choice?.say}
      <button
        class="place"
        aria-current={current}
        aria-label={name ? undefined : 'Unexplored'}
        disabled={!play.isIdle || !isActionOpen(play.world, play.state, choice.action)}
        onclick={() => press(play, choice)}
      >
        {name ?? '?'}
      </button>
    {:else}
      <span class="place" aria-current={current} aria-hidden={!name}>{name ?? '?'}</span>
    {/if}
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class={{ scroller: isDrawn }}
  tabindex={isDrawn && chart.columns > FIT_COLUMNS ? 0 : undefined}
  {@attach centreOnPlayer}
>
  <div
    class={['map', { drawn: isDrawn }]}
    style:--lines={chart.lines}
    style:--columns={chart.columns}
  >
    {#if !isDrawn}
      <Picture worldId={play.story.worldId} file={widget.file}><div class="blank"></div></Picture>
    {/if}
    <div class="places">
      <svg aria-hidden="true">
        {#each chart.ways as [from, to], i (i)}
          <line
            x1="{from.x}%"
            y1="{from.y}%"
            x2="{to.x}%"
            y2="{to.y}%"
            class={{ unknown: !to.isFound }}
          />
        {/each}
      </svg>
      {#each chart.spots as { row, x, y, isFound }, i (i)}
        {@render spot(row.id, isFound ? row.name : undefined, x, y, chart.choiceAt(row))}
      {/each}
      {#each shownChoices(play.world, play.state, widget.places) as place (place)}
        {@render spot(place.id ?? place.name, place.name, place.x, place.y, placeChoice(place))}
      {/each}
    </div>
  </div>
</div>

<style>
  .map {
    position: relative;
    isolation: isolate;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
  .scroller {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .places,
  svg {
    position: absolute;
    inset: 0;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  line {
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }
  line.unknown {
    stroke-dasharray: 2 4;
  }
  /* Each place is centred on its point, so that the ways meet it squarely. */
  .drawn {
    min-width: calc(var(--columns) * 4.6rem);
    height: calc(var(--lines) * 3.7rem + 0.5rem);
    box-shadow: none;
  }
  .drawn .places {
    inset: 2.1rem calc(50% / max(2, var(--columns)));
  }
  .drawn .spot {
    justify-content: center;
    max-width: min(100% / max(1, var(--columns) - 1) - 0.3rem, 7.5rem);
    translate: -50% -50%;
  }
  .drawn .place {
    min-height: 1.9rem;
    padding-inline: 0.45rem;
    box-shadow: none;
    overflow-wrap: normal;
    text-align: center;
  }
  .drawn .place::before,
  .unknown .place::before {
    content: none;
  }
  .drawn button:not(:disabled, [aria-current]) {
    border-color: var(--accent);
    color: var(--accent);
  }
  .unknown .place {
    justify-content: center;
    min-width: 1.9rem;
    border-style: dashed;
    border-radius: 1rem;
  }
  .blank {
    aspect-ratio: 4 / 3;
    border-radius: inherit;
  }
  .blank,
  .drawn {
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
