// Markdown inside and around HTML. The HTML is read first, so that its indents and blank lines
// never become code or paragraphs. What comes out is not yet safe to show.
import { ElementType, parseDocument } from 'htmlparser2';
import { markdownToHtml } from '$lib/ui/markdown';
import { BLOCK_TAGS, LESS_THAN } from '$lib/formats/markup/tags';

type Parsed = ReturnType<typeof parseDocument>['children'][number];

const VERBATIM = /^(pre|code|svg|math|textarea|select|template)$/;
const EMPTY = /^(br|hr|img|input|col|wbr|source|link|meta|embed)$/;
const HOLE = /<p>\uE001(\d+)\uE002<\/p>|\uE001(\d+)\uE002/g;
const DEEPEST = 100;

const hole = (index: number): string => `\uE001${index}\uE002`;

function inside(nodes: Parsed[], source: string, depth: number): string {
  const held: { html: string; isBlock: boolean }[] = [];
  const texts = nodes.map((node) => (node.type === ElementType.Text ? node.data : ''));
  const isProse = !depth || texts.some((text) => /\n[ \t]*\n|```|^[-*] /m.test(text.trim()));
  const pieces = nodes.map((node, i) => {
    if (!('attribs' in node)) {
      const text = texts[i] ?? '';
      if (!depth) return text;
      // Inside an element, a line break beside a tag only lays out the source.
      return isProse ? text.replace(/^[ \t]{4,}/gm, '') : text.replace(/^\s+|(?<=\S)\s+$/g, ' ');
    }
    const { name, attribs, children, startIndex, endIndex } = node;
    const attributes = Object.entries(attribs).map(
      ([key, value]) => ` ${key}="${value.replaceAll('"', '&quot;')}"`,
    );
    const html =
      VERBATIM.test(name) || depth > DEEPEST
        ? source.slice(startIndex ?? 0, (endIndex ?? 0) + 1)
        : `<${name}${attributes.join('')}>` +
          (EMPTY.test(name) ? '' : `${inside(children, source, depth + 1)}</${name}>`);
    const isBlock = BLOCK_TAGS.has(name);
    const mark = hole(held.push({ html, isBlock }) - 1);
    return isBlock && isProse ? `\n\n${mark}\n\n` : mark;
  });
  const text = pieces.join('').replace(/(\uE002\n\n)[ \t]+/g, '$1');
  const hasWords = texts.some((it) => it.trim());
  const html = hasWords ? markdownToHtml(text.replaceAll(LESS_THAN, '<'), !isProse) : text;
  return html.replace(HOLE, (_, alone?: string, amid?: string) => {
    const { html: child = '', isBlock = true } = held[Number(alone ?? amid)] ?? {};
    return alone && !isBlock ? `<p>${child}</p>` : child;
  });
}

/** Takes a text that `tidyMarkup` has left. */
export function markupToHtml(text: string): string {
  const source = text.replace(/[\uE001\uE002]/g, '');
  const options = { decodeEntities: false, withStartIndices: true, withEndIndices: true };
  return inside(parseDocument(source, options).children, source, 0).replaceAll(LESS_THAN, '&lt;');
}
