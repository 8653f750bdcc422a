import { shorten } from '$lib/base/text';
import type { StoryNode } from './node';

const PREVIEW_LENGTH = 160;

/** The start of a path's newest prose, as plain words. */
export function previewOf(path: readonly StoryNode[], length = PREVIEW_LENGTH): string {
  const start = path.findLast((node) => node.text)?.text.slice(0, length * 4) ?? '';
  return shorten(
    start
      .replace(/<[^>]*>?|[*_#>`]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
    length,
  );
}
