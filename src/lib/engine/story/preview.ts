import { shorten } from '$lib/base/text';
import type { StoryNode } from './node';

const PREVIEW_LENGTH = 160;
/** A game card's reply may open with data, or with a tag that a rewrite draws. */
const DATA = /\{\s*(?:"[^]*\}|"[^]*|\})|\[[A-Z_]+:[^\]\n]*\]/g;
const SEARCHED = 4000;

/** The start of a path's newest prose, as plain words. */
export function previewOf(path: readonly StoryNode[], length = PREVIEW_LENGTH): string {
  const start = path.findLast((node) => node.text)?.text.slice(0, SEARCHED) ?? '';
  return shorten(
    start
      .replace(DATA, '')
      .replace(/<[^>]*>?|[*_#>`]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    length,
  );
}
