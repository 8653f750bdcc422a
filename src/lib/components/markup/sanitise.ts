import DOMPurify from 'dompurify';
import { withoutScreenHeight } from '$lib/ui/foreign-look';

/** An address that the page may load in place of a written one, if there is any yet. */
export type Resolve = (media: string) => string | undefined;

/** These leave the message's box, take the keyboard, ask for secrets or load by themselves. */
const FORBID_TAGS = 'dialog form select textarea map area style template track feimage'.split(' ');
const FORBID_ATTR =
  'popover popovertarget popovertargetaction command commandfor autoplay autofocus accesskey tabindex srcset poster background download action xlink:href'.split(
    ' ',
  );
const CSS_ADDRESS = /url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/gi;
const CSS_IMPORT = /@import\s*(?:url\([^)]*\)|"[^"]*"|'[^']*')[^;\n]*;?|@font-face\s*\{[^}]*\}/gi;

const isInline = (address: string): boolean => /^(#|data:image\/)/i.test(address);

/** The app's content policy refuses any remote address that this misses. */
export function confinedCss(css: string, resolve: Resolve): string {
  return withoutScreenHeight(css.replace(CSS_IMPORT, ''))
    .replace(/:root\b/g, ':host')
    .replace(CSS_ADDRESS, (whole, double?: string, single?: string, bare?: string) => {
      const written = (double ?? single ?? bare ?? '').trim();
      if (isInline(written)) return whole;
      const address = resolve(written);
      return address ? `url("${address}")` : 'none';
    });
}

function confine(element: Element, resolve: Resolve): void {
  const set = (name: string, value?: string): void =>
    value ? element.setAttribute(name, value) : element.removeAttribute(name);
  const [style, href] = ['style', 'href'].map((name) => element.getAttribute(name));
  const media = element.getAttribute('src') ?? element.getAttribute('data-media');
  if (style) set('style', confinedCss(style, resolve));
  if (media) set('src', /^data:image\//i.test(media) ? media : resolve(media));
  if (element.matches('audio, video')) set('controls', 'controls');
  if (element.matches('input:not([type=checkbox], [type=radio], [type=range], [type=button])'))
    element.remove();
  if (href === null || href === undefined) return;
  if (element.localName !== 'a') return set('href', isInline(href) ? href : resolve(href));
  set('href', /^(https?:\/\/|mailto:)/i.test(href) ? href : undefined);
  set('target', '_blank');
  set('rel', 'noopener noreferrer');
}

/** An `html` element that can run nothing, and loads only what `resolve` gives it. */
export function sanitisedPage(html: string, resolve: Resolve): Element {
  const options = { FORBID_TAGS, FORBID_ATTR, WHOLE_DOCUMENT: true, RETURN_DOM: true } as const;
  const page = DOMPurify.sanitize(html, options) as Element;
  for (const element of [page, ...page.querySelectorAll('*')]) confine(element, resolve);
  return page;
}
