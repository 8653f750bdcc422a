<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButton from '$lib/ui/IconButton.svelte';
  import ArrowLine from './ArrowLine.svelte';
  import type { Excerpt } from './excerpt';
  import type { Box } from './graph';
  import { BOX, pictureOf } from './layout';
  import MapBox from './MapBox.svelte';

  interface Props {
    excerpt: Excerpt;
    centre?: Box;
    lit: Map<string, string>;
    onopen: (box: Box) => void;
  }
  const { excerpt, centre, lit, onopen }: Props = $props();
  const LEGEND = {
    reads: 'is read by',
    writes: 'writes',
    switches: 'switches',
    raises: 'raises an event for',
  };
  const ZOOM = { least: 0.5, legible: 0.75, most: 1.5, step: 0.25 };
  const picture = $derived(pictureOf(excerpt));
  const uses = $derived(new Set(excerpt.arrows.map(({ use }) => use)));
  let frame = $state<HTMLElement>();
  let room = $state(0);
  let chosenZoom = $state<number>();
  const zoom = $derived(
    chosenZoom ?? Math.min(1, Math.max(ZOOM.legible, (room - 1) / picture.width)),
  );
  let pointed = $state.raw<Box>();

  function zoomBy(step: number): void {
    chosenZoom = Math.min(ZOOM.most, Math.max(ZOOM.least, zoom + step));
  }

  $effect(() => {
    const place = picture.boxes.find(({ box }) => box === centre) ?? picture.boxes[0];
    if (frame && place)
      frame.scrollTo(place.x * zoom - room / 2, place.y * zoom - frame.clientHeight / 2);
  });
</script>

<div
  class="frame"
  role="group"
  aria-label="Items with arrows"
  bind:this={frame}
  bind:clientWidth={room}
>
  <div class="picture" style:zoom style:width="{picture.width}px" style:height="{picture.height}px">
    <svg viewBox="0 0 {picture.width} {picture.height}" aria-hidden="true">
      {#each picture.arrows as { arrow, path }, i (i)}
        <ArrowLine
          {path}
          use={arrow.use}
          faint={pointed && pointed !== arrow.from && pointed !== arrow.to}
        />
      {/each}
    </svg>
    {#each picture.boxes as { box, x, y } (box.key)}
      <div class="place" style:left="{x - BOX.width / 2}px" style:top="{y - BOX.height / 2}px">
        <MapBox
          {box}
          lit={lit.get(box.key)}
          aria-current={box === centre}
          onclick={() => onopen(box)}
          onpointerenter={() => (pointed = box)}
          onpointerleave={() => (pointed = undefined)}
          onfocus={() => (pointed = box)}
          onblur={() => (pointed = undefined)}
        />
      </div>
    {/each}
  </div>
</div>
<div class="foot">
  <ul class="bare-list row grow muted" aria-label="Kinds of arrow">
    {#each uses as use (use)}
      <li>
        <svg width="28" height="10" aria-hidden="true"><ArrowLine path="M0,5H27" {use} /></svg>
        {LEGEND[use]}
      </li>
    {/each}
  </ul>
  <IconButton icon={ZoomOut} label="Zoom out" small onclick={() => zoomBy(-ZOOM.step)} />
  <IconButton icon={ZoomIn} label="Zoom in" small onclick={() => zoomBy(ZOOM.step)} />
</div>

<style>
  .frame {
    max-height: max(20rem, 100dvh - 17rem);
    padding-block: var(--space-2);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: radial-gradient(var(--line) 1px, transparent 0) 0 0 / 16px 16px local;
  }
  .picture {
    position: relative;
    margin-inline: auto;
  }
  .picture > svg {
    display: block;
  }
  .place {
    position: absolute;
  }
  .foot {
    display: flex;
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-xs);
  }
  ul {
    --gap: 0 var(--space-4);
  }
</style>
