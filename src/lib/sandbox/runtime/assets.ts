// The frame can load nothing, so a world's files come over the port and are shown from blobs.
import { useEffect } from 'react';
import type { StoryVerbs } from '../api';
import { warn } from './faults';
import { call, onNote } from './port';
import { know, now } from './store';

type Fetched = Awaited<ReturnType<StoryVerbs['fetchAsset']>>;

/** A style sheet from elsewhere could never apply, so is not asked for. */
const CSS_URL = /(?<!@import\s*)url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/g;
const ADDRESSES = { src: 'img, audio, video, source', poster: 'video', href: 'image' };

/** Null: there is no such file. */
const urls = new Map<string, string | null>();
const asked = new Set<string>();
const failedEarly = new WeakSet<Element>();

const needsLoading = (file: string): boolean => Boolean(file) && !/^(data:|blob:|#)/.test(file);

export const fetchAsset = (file: string): Promise<Fetched> => call('fetchAsset', { file });

async function load(file: string): Promise<void> {
  asked.add(file);
  const { bytes, contentType: type } = await fetchAsset(file).catch((): Fetched => ({ ok: false }));
  urls.set(file, bytes ? URL.createObjectURL(new Blob([bytes], { type })) : null);
  resolveWithin(document.documentElement);
  know({ assets: now().assets + 1 });
}

/** Until the file has arrived this gives the name back, and components render again when it has. */
export function resolveAssetUrl(file: string): string {
  if (typeof file !== 'string' || !needsLoading(file)) return file;
  if (!asked.has(file)) void load(file);
  return urls.get(file) ?? file;
}

function resolveCss(css: string): string {
  return css.replace(CSS_URL, (whole, double?: string, single?: string, bare?: string) => {
    const file = double ?? single ?? bare ?? '';
    const url = resolveAssetUrl(file);
    return url === file ? whole : `url("${url}")`;
  });
}

function resolveOne(element: Element): void {
  const rewrite = (attribute: string, resolve: (written: string) => string): void => {
    const written = element.getAttribute(attribute);
    const resolved = written && resolve(written);
    if (!resolved || resolved === written) return;
    element.setAttribute(attribute, resolved);
    if (element instanceof HTMLSourceElement)
      element.closest<HTMLMediaElement>('audio, video')?.load();
  };
  rewrite('style', resolveCss);
  for (const [attribute, selector] of Object.entries(ADDRESSES))
    if (element.matches(selector)) rewrite(attribute, resolveAssetUrl);
  if (element instanceof HTMLStyleElement) {
    const css = resolveCss(element.textContent);
    if (css !== element.textContent) element.textContent = css;
  }
  if (urls.get(element.getAttribute('src') ?? '') === null && failedEarly.delete(element))
    element.dispatchEvent(new Event('error'));
}

function resolveWithin(root: Element): void {
  resolveOne(root);
  root.querySelectorAll('[src], [poster], [style*="url("], image, style').forEach(resolveOne);
}

/** A source fails at once while its file is still on the way. The world's handler must not hear. */
function holdEarlyError(event: Event): void {
  const { target } = event;
  if (!(target instanceof Element) || !target.matches(ADDRESSES.src) || !event.isTrusted) return;
  const source = target.getAttribute('src') ?? '';
  const isLoading = target instanceof HTMLImageElement && (!target.complete || target.naturalWidth);
  if (isLoading || (needsLoading(source) && urls.get(source) !== null)) {
    event.stopImmediatePropagation();
    failedEarly.add(target);
    return;
  }
  const [file] = [...urls].find(([, url]) => url === source) ?? [];
  if (file) warn(`The file “${file}” cannot be decoded.`);
}

export function watchAssets(): void {
  onNote('assetsChanged', () => urls.forEach((url, file) => url ?? load(file)));
  addEventListener('error', holdEarlyError, true);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const changed = target instanceof Element ? target : target.parentElement;
      if (changed) resolveOne(changed);
      for (const added of addedNodes) if (added instanceof Element) resolveWithin(added);
    }
  }).observe(document.documentElement, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['style', ...Object.keys(ADDRESSES)],
  });
}

async function addFont(file: string, family: string): Promise<void> {
  const { bytes } = await fetchAsset(file);
  try {
    if (bytes) document.fonts.add(await new FontFace(family, bytes).load());
  } catch {
    warn(`The file “${file}” cannot be decoded.`);
  }
}

const fonts = new Set<string>();

export function useAssetFont(
  file: string | undefined,
  { family = file, fallback = 'serif' }: { family?: string; fallback?: string } = {},
): string {
  useEffect(() => {
    if (!file || !family || fonts.has(family + file)) return;
    fonts.add(family + file);
    void addFont(file, family);
  }, [file, family]);
  return file ? `${JSON.stringify(family)}, ${fallback}` : fallback;
}
