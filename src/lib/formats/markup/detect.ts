// Play loads this for every world. The code that draws markup loads only when it is needed.
import { WRITTEN_TAGS } from '$lib/base/written-tags';

const BARE_TAG = new RegExp(`</?(?:${WRITTEN_TAGS.join('|')})\\s*/?>`, 'gi');
const SENT_DATA = /^<([\w-]+)>\s*\{\s*"[^<]*<\/\1>/m;
const NAME = /<\p{Lu}\p{Ll}+>/gu;
const CUT_TAG =
  /<(?:!-?|\/?[\p{L}\p{N}_-]{0,60}|\p{L}[\p{L}\p{N}_-]{0,60}\s+(?:[\w-]{0,40}|[\w-]{1,40}=[^<>]*))$/u;

/** Whether a text has more HTML than prose does. While it streams, a `<Name>` may yet be closed. */
export function hasMarkup(text: string, isLive = false): boolean {
  if (!text.includes('<')) return false;
  const rest = text.replace(BARE_TAG, '');
  return /<(?:!|\/?\p{L}[^<>]*[>=])/u.test(isLive ? rest : rest.replace(NAME, ''));
}

/** What the player typed stays plain text, unless a rewrite changed it or it is a form's data. */
export const isAsTyped = (shown: string, typed: string | undefined): boolean =>
  shown === typed && !SENT_DATA.test(shown);

/** A text that is still arriving, without the tag that it is in the middle of. */
export const withoutCutTag = (text: string): string => text.replace(CUT_TAG, '');
