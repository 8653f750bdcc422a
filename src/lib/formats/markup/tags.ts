// Tells HTML from the tags that cards and models make up, and both from a `<` in prose.
import { withoutCutTag } from './detect';

const words = (list: string): Set<string> => new Set(list.split(' '));

export const BLOCK_TAGS = words(
  'address article aside blockquote body caption center col colgroup dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li link main menu meta nav ol p pre script section style summary table tbody td template tfoot th thead title tr ul',
);
const INLINE_TAGS = words(
  'a abbr audio b bdi bdo big br button canvas cite code del dfn em embed font i iframe img input ins kbd label mark marquee math meter noscript object optgroup option output picture progress q rp rt ruby s samp select small source span strike strong sub sup svg textarea time tt u var video wbr',
);

export const isHtmlTag = (name: string): boolean =>
  BLOCK_TAGS.has(name.toLowerCase()) || INLINE_TAGS.has(name.toLowerCase());

export const ANY_TAG = /<(\/?)(\p{L}[\p{L}\p{N}_:.-]*)((?:\s(?:"[^"<]*"|[^<>"])*)?\/?)>/gu;
/** Stands for a `<` of code, which must reach Markdown as it was written. */
export const LESS_THAN = '\uE000';

/** Whichever begins first holds the others: a fence in a comment is no fence. */
const STRETCH =
  /<!--[^]*?(?:-->|$)|<!doctype[^<>]*>|<(script|title)\b[^]*?(?:<\/\1\s*>|$)|<style\b[^<>]*>([^]*?)(?:<\/style\s*>|$)|```[^]*?(?:```|$)|`[^`\n]+`/gi;
const WRAPPED_DATA =
  /<(\p{L}[\p{L}\p{N}_-]*)>\s*((?:\{(?=\s*(?:["}]|$))|\[(?=\s*[{"]))[^<]*)(?:<\/\1>|$)/gu;
const DRAWING = /(<(?:svg|math)\b[^]*?(?:<\/(?:svg|math)\s*>|$))/i;

/** Data that nothing has drawn. It is there for whoever opens it. */
export const foldedData = (data: string): string =>
  /[\p{L}\p{N}]/u.test(data)
    ? `\n\n<details class="data"><summary>Data</summary><pre>${data.trim().replaceAll('<', '&lt;')}</pre></details>\n\n`
    : '';

function withoutWrappers(text: string, closed: Set<string>, isLive: boolean): string {
  const tagOrBracket = new RegExp(`${ANY_TAG.source}|<(?!/?[a-z]+\\s+[\\w-]+=)`, 'gu');
  return text.replace(tagOrBracket, (tag, slash: string, name = '', rest = '', at: number) => {
    if (!name) return '&lt;';
    const isNamed = /^\p{Lu}\p{Ll}+$/u.test(name);
    const isSurelyTag = slash || closed.has(name.toLowerCase()) || /=|\/$/.test(rest);
    if (isHtmlTag(name) && (isSurelyTag || !isNamed)) return tag;
    const leadsLine = (text[at - 1] ?? '\n') === '\n' && text[at + tag.length] !== ' ';
    const isWrapper = isSurelyTag || isLive || (!rest && !isNamed && (leadsLine || /_/.test(name)));
    return isWrapper ? '' : `&lt;${tag.slice(1)}`;
  });
}

/** A message's styles, and the rest of it with no comment, script or made-up tag. */
export function tidyMarkup(written: string, isLive = false): { text: string; css: string } {
  const styles: string[] = [];
  const bare = (isLive ? withoutCutTag(written) : written)
    .replace(/\r\n?/g, '\n')
    .replace(STRETCH, (stretch, _, css?: string) => {
      if (css) styles.push(css);
      return stretch.startsWith('`') ? stretch.replaceAll('<', LESS_THAN) : '';
    })
    .replace(WRAPPED_DATA, (whole, name: string, data: string) =>
      isHtmlTag(name) ? whole : foldedData(data),
    );
  const closed = new Set(
    [...bare.matchAll(/<\/([^\s<>]+)/g)].map(([, it = '']) => it.toLowerCase()),
  );
  const text = bare
    .split(DRAWING)
    .map((piece, i) => (i % 2 ? piece : withoutWrappers(piece, closed, isLive)));
  return { text: text.join(''), css: styles.join('\n') };
}
