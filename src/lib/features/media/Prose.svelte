<script lang="ts">
  import type { World } from '$lib/engine/world/types';
  import { renderMarkdown } from '$lib/ui/markdown';
  import { mediaUrl } from './media-url';

  const { text, world }: { text: string; world: World } = $props();
  const html = $derived(renderMarkdown(text));

  function draw(element: HTMLElement): void {
    element.innerHTML = html;
    for (const image of element.querySelectorAll('img')) {
      void mediaUrl(world.id, image.dataset.media ?? '').then((url) => {
        if (url) image.src = url;
        else image.replaceWith(image.alt && `[${image.alt}]`);
      });
    }
  }
</script>

<div class="prose" lang={world.language} {@attach draw}></div>

<style>
  .prose {
    font: var(--text-prose) / 1.68 var(--prose-font);
    font-optical-sizing: auto;
  }
  .prose :global {
    > * + *,
    blockquote > * + * {
      margin-top: 0.85em;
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
      margin-inline: auto;
      border-radius: var(--radius);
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
    .prose {
      font-size: 1.0625rem;
      line-height: 1.62;
    }
  }
</style>
