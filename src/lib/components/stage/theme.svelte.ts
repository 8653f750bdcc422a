import type { Attachment } from 'svelte/attachments';
import { MediaQuery } from 'svelte/reactivity';
import { readablePalette, type Scheme } from '$lib/engine/stage/colors';
import type { World } from '$lib/engine/world/types';
import { currentAppearance } from '../app/appearance';
import { loadMedia, mediaChanges, reportMedia } from '../media/load-media';

export const BUILT_IN_FONTS = ['serif', 'sans', 'mono'];

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
let fontCount = 0;

export function screenScheme(): Scheme {
  const chosen = currentAppearance();
  if (chosen !== 'system') return chosen;
  return prefersDark.current ? 'dark' : 'light';
}

/** The face gets a name of ours, so the file's name never reaches CSS. */
async function loadFont(worldId: string, file: string): Promise<FontFace | undefined> {
  const blob = await loadMedia(worldId, file);
  if (!blob) return undefined;
  return new FontFace(`world-font-${++fontCount}`, await blob.arrayBuffer())
    .load()
    .catch(() => void reportMedia(worldId, file, 'undecodable'));
}

function useFont(
  { style }: HTMLElement,
  property: string,
  worldId: string,
  font: string,
): () => void {
  const builtIn = BUILT_IN_FONTS.find((name) => name === font.trim().toLowerCase());
  let isWanted = true;
  mediaChanges.track();
  if (builtIn) style.setProperty(property, `var(--${builtIn})`);
  const loading = builtIn ? undefined : loadFont(worldId, font);
  void loading?.then((face) => {
    if (!face || !isWanted) return;
    document.fonts.add(face);
    style.setProperty(property, `${face.family}, var(--serif)`);
  });
  return () => {
    isWanted = false;
    style.removeProperty(property);
    void loading?.then((face) => face && document.fonts.delete(face));
  };
}

/** Gives an element of class `themed` a world's colours and fonts. */
export function themeOf(
  world: () => World,
  libraryId: () => string,
  screen = screenScheme,
): Attachment<HTMLElement> {
  return (element) => {
    const { style } = element;
    const worldId = $derived(libraryId());
    const font = $derived(world().theme?.font ?? 'serif');
    const headingFont = $derived(world().theme?.headingFont ?? font);
    $effect(() => useFont(element, '--prose-font', worldId, font));
    $effect(() => useFont(element, '--heading-font', worldId, headingFont));
    $effect(() => {
      const { scheme, colors } = readablePalette(world().theme?.[screen()] ?? {}, screen());
      // The build rewrites light-dark(), which then follows only a color-scheme set in a style sheet.
      element.dataset.theme = scheme;
      for (const [role, color] of Object.entries(colors)) style.setProperty(`--${role}`, color);
      return () => Object.keys(colors).forEach((role) => style.removeProperty(`--${role}`));
    });
  };
}
