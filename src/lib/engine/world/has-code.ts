import { memo } from '$lib/base/memo';
import { inertRewrites } from './joined';
import type { World } from './types';

/** A script that does nothing but fetch the real page from the web, which no frame can. */
const FETCHER = /<script>\s*\$\(['"]body['"]\)\s*\.load\([^()<>]*\);?\s*<\/script>/gi;
/** A picture's `onerror` only hides it, or tries another address. */
const SCRIPT = /<script\b|<[a-z][^<>]*\son(?!error)[a-z]+\s*=/i;

export const isFetchedPage = (html: string): boolean => html.search(FETCHER) >= 0;

export const hasScript = (html: string): boolean => SCRIPT.test(html.replace(FETCHER, ''));

/** Whether a world has a screen of its own, a behavior with code, or a script for its messages. */
export const hasCode = memo(
  ({ ui, behaviors, openings, rewrites = [] }: World): boolean =>
    Boolean(ui) ||
    behaviors.some(({ code }) => code) ||
    openings.some(({ text }) => hasScript(text)) ||
    rewrites.some(
      (it) =>
        it.enabled !== false &&
        it.for !== 'prompt' &&
        hasScript(it.replace ?? '') &&
        !inertRewrites.has(it),
    ),
);
