<!-- An author's markup. A shadow root keeps its styles in, and the box around that its pixels. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { findNamed } from '$lib/engine/stage/find-named';
  import type { World } from '$lib/engine/world/types';
  import { tavernColors } from '$lib/ui/foreign-look';
  import { keepReadable } from '$lib/ui/keep-readable';
  import { mediaUrl } from '../media/media-url';
  import { lookAround } from './look';
  import defaults from './markup.css?inline';
  import { confinedCss, sanitisedPage } from './sanitise';
  import { LESS_THAN, tidyMarkup } from '$lib/formats/markup/tags';
  import { markupToHtml } from './to-html';

  interface Props {
    text: string;
    /** It is all HTML, with no Markdown. */
    isPage?: boolean;
    isLive: boolean;
    world: World;
    worldId: string;
  }
  const { text, isPage = false, isLive, world, worldId }: Props = $props();
  const { text: bare, css } = $derived(tidyMarkup(text, isLive));
  const html = $derived(isPage ? bare.replaceAll(LESS_THAN, '<') : markupToHtml(bare));
  const addresses = new SvelteMap<string, string | undefined>();

  function resolve(media: string): string | undefined {
    const file = findNamed(world.pictures, media)?.file ?? media;
    void mediaUrl(worldId, file).then((address) => addresses.set(file, address));
    return addresses.get(file);
  }

  function draw(host: HTMLElement): void {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const look = lookAround(host);
    const style = document.createElement('style');
    style.textContent = `${defaults}:host{${tavernColors(look)}}${confinedCss(css, resolve)}`;
    const page = sanitisedPage(html, resolve);
    // What the player has opened stays open as the rest arrives.
    const before = root.querySelectorAll('details');
    page.querySelectorAll('details').forEach((it, i) => (it.open = before[i]?.open ?? it.open));
    root.replaceChildren(style, page);
    keepReadable(page, look);
  }
</script>

{#if html.trim()}
  <div class="prose markup" lang={world.language}><div {@attach draw}></div></div>
{/if}

<style>
  .markup {
    contain: content;
    max-height: 100000px;
    overflow: auto hidden;
  }
</style>
