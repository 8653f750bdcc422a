<script lang="ts">
  import { findNamed } from '$lib/engine/stage/find-named';
  import type { World } from '$lib/engine/world/types';
  import { renderMarkdown } from '$lib/ui/markdown';
  import { loadPicture } from './load-picture';

  const { text, world, worldId }: { text: string; world: World; worldId: string } = $props();
  const html = $derived(renderMarkdown(text));

  function draw(element: HTMLElement): void {
    // A streaming reply is redrawn every frame. Its pictures are carried over, so none blinks.
    const before = [...element.querySelectorAll('img')];
    element.innerHTML = html;
    element.querySelectorAll('img').forEach((written, i) => {
      const media = written.dataset.media ?? '';
      const picture = findNamed(world.pictures, media);
      const image = before[i]?.dataset.media === media ? before[i] : written;
      image.alt = written.alt || (picture?.caption ?? picture?.name ?? '');
      written.replaceWith(image);
      if (picture?.caption) {
        const caption = { className: 'caption', textContent: picture.caption, ariaHidden: 'true' };
        image.after(Object.assign(document.createElement('span'), caption));
      }
      void loadPicture(worldId, picture?.file ?? media).then((loaded) => {
        if (!loaded) image.removeAttribute('src');
        else if (image.src !== loaded.src) image.src = loaded.src;
      });
    });
  }
</script>

<div class="prose" lang={world.language} {@attach draw}></div>

<style>
  /* Global, since a message with markup is set in the same type. */
  :global(.prose) {
    font: calc(var(--text-prose) * var(--prose-scale, 1)) /
      calc(var(--leading, 1.68) * var(--prose-spacing, 1)) var(--prose-font);
    font-optical-sizing: auto;
  }
  .prose :global {
    > * + *,
    blockquote > * + * {
      margin-top: 0.85em;
    }
    .speech {
      color: var(--speech);
    }
    .heading {
      font-weight: 600;
      font-size: 1.15em;
    }
    blockquote {
      margin-inline: 0;
      padding-left: 1em;
      border-left: 2px solid var(--line-strong);
      font-style: italic;
    }
    hr {
      width: 4rem;
      margin-block: 1.5em;
      border: 0;
      border-top: 1px solid var(--line-strong);
    }
    pre {
      padding: var(--space-3);
      border-radius: var(--radius);
      background: var(--sunken);
      line-height: 1.45;
    }
    img {
      display: block;
      max-width: 100%;
      max-height: 70vh;
      margin-inline: auto;
      border-radius: var(--radius);
    }
    img:not([src]),
    .caption {
      color: var(--muted);
      font-size: var(--text-sm);
      font-style: italic;
      text-align: center;
    }
    .caption {
      display: block;
      margin-top: var(--space-2);
    }
    img:not([src]) + .caption {
      display: none;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font-size: 0.88em;
      overflow-wrap: anywhere;
    }
    :is(td, th) {
      padding: 0.3em 0.5em;
      border-bottom: 1px solid var(--line);
    }
  }
  @media (width < 40rem) {
    :global(.prose) {
      --text-prose: 1.0625rem;
      --leading: 1.62;
    }
  }
</style>
