<script lang="ts">
  import { mediaUrl } from '$lib/components/media/media-url';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import { watchThumbnail } from './watch-thumbnail';

  /** Only a large one is the whole picture. */
  const { world, isLarge }: { world: ShelfWorld; isLarge?: boolean } = $props();
  const { id, cover, coverUrl } = $derived(world);
  let thumbnail = $state<{ url?: string }>();
  const isWhole = $derived(isLarge || (thumbnail && !thumbnail.url));
  const url = $derived(coverUrl ?? (cover && (isWhole ? mediaUrl(id, cover) : thumbnail?.url)));

  $effect(() => {
    thumbnail = undefined;
    if (cover && !coverUrl && !isLarge)
      return watchThumbnail(id, cover, (address) => (thumbnail = { url: address }));
  });
  const hue = $derived(
    [...world.name].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 360, 7),
  );
</script>

<div class="cover" style:--hue={hue} aria-hidden="true">
  <span data-letter={[...world.name.replace(/^(the|an?) /i, '')][0]}></span>
  {#await url then src}
    {#if src}<img {src} alt="" loading="lazy" decoding="async" />{/if}
  {/await}
</div>

<style>
  .cover {
    container-type: inline-size;
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: var(--shape, 3 / 2);
    overflow: hidden;
    border-radius: inherit;
    background:
      repeating-linear-gradient(90deg, rgb(255 255 255 / 0.04) 0 1px, transparent 1px 7px),
      linear-gradient(155deg, oklch(46% 0.07 var(--hue)), oklch(27% 0.05 calc(var(--hue) + 35)));
  }
  span::before {
    content: attr(data-letter);
    font: italic 400 36cqi/1 var(--serif);
    color: oklch(90% 0.04 var(--hue));
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 25%;
  }
</style>
