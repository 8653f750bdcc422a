// Cuts a message into what is drawn in the app and what has to run in the sandbox.
import { ElementType, parseDocument } from 'htmlparser2';
import { slicer, textOf, type ScriptedPage, type Span } from '$lib/engine/rewrites/spans';
import type { Extent } from '$lib/engine/step/text-runner';
import { hasScript, isFetchedPage } from '$lib/engine/world/has-code';
import { ANY_TAG, foldedData, isHtmlTag } from './tags';

export type MessagePiece =
  /** Markdown with HTML, or a whole page of HTML. Neither runs anything. */
  | { kind: 'markup' | 'page'; text: string }
  /** `text` is what a rewrite carried into it, which the player reads if it cannot run. */
  | { kind: 'scripted' | 'fetched'; text: string; page: ScriptedPage };

const FENCE = /```[\w-]*[ \t]*\r?\n([^]*?)(?:\n[ \t]*```|(?<=>)```|$)/dg;
const PAGE = /^\s*<(?:!doctype|html|head|body)\b|<\/(?:body|html)>\s*$/i;
const STYLE = /<style\b[^]*?(?:<\/style\s*>|$)/gi;
/** Past this many tags, drawing a message could stall the page. */
const MOST_TAGS = 20_000;

const blank = (text: string, filler: string): string => text.replace(/\S/g, filler);
const isCode = (html: string): boolean => hasScript(html) || isFetchedPage(html);

export const isTooIntricate = (text: string): boolean => text.split('<').length > MOST_TAGS;

/** Each row of elements, with no prose between them, that has a script or a handler. */
function scriptedRows(own: string): Extent[] {
  const html = own.replace(ANY_TAG, (tag, _, name: string) =>
    isHtmlTag(name) ? tag : blank(tag, ' '),
  );
  const rows: Extent[] = [];
  let row: Extent | undefined;
  for (const node of parseDocument(html, { withStartIndices: true, withEndIndices: true })
    .children) {
    const [start, end] = [node.startIndex ?? 0, (node.endIndex ?? 0) + 1];
    if (node.type === ElementType.Text) row = node.data.trim() ? undefined : row;
    else if (row) row[1] = end;
    else rows.push((row = [start, end]));
  }
  return rows.filter((extent) => isCode(own.slice(...extent)));
}

function carriedText(spans: Span[]): string {
  const carried = spans.flatMap(({ text, isOwn }) => (isOwn ? [] : text.trim() || []));
  return [...new Set(carried)]
    .map((text) => (/^(\{|\[\s*[{"])/.test(text) ? foldedData(text) : text))
    .join('\n\n');
}

function inertPieces(text: string, styles: string): MessagePiece[] {
  const pieces: MessagePiece[] = [];
  let at = 0;
  const addUpTo = (end: number): void => {
    const between = text.slice(at, end);
    if (between.trim()) pieces.push({ kind: 'markup', text: styles + between });
  };
  for (const { 0: whole, 1: body = '', index } of text.matchAll(FENCE)) {
    if (!PAGE.test(body)) continue;
    addUpTo(index);
    pieces.push({ kind: 'page', text: body });
    at = index + whole.length;
  }
  addUpTo(text.length);
  return pieces;
}

export function piecesOf(spans: Span[]): MessagePiece[] {
  const text = textOf(spans);
  // Code is looked for in the world's own text alone, so nothing else can begin or end any.
  const own = spans.map((span) => (span.isOwn ? span.text : blank(span.text, 'x'))).join('');
  if (!isCode(own)) return inertPieces(text, '');

  const fenced = [...own.matchAll(FENCE)]
    .filter(
      ({ 0: whole, 1: body = '' }) => isCode(body) && (PAGE.test(body) || /^```html/i.test(whole)),
    )
    .map(({ indices }) => ({ whole: indices?.[0] as Extent, body: indices?.[1] as Extent }));
  const outside = own.replace(FENCE, (whole) => blank(whole, 'x'));
  const rows = scriptedRows(outside).map((whole) => ({ whole, body: whole }));
  const styles = outside.match(STYLE)?.join('') ?? '';
  const slice = slicer(spans);
  const pieces: MessagePiece[] = [];
  let at = 0;
  for (const { whole, body } of [...fenced, ...rows].sort((a, b) => a.whole[0] - b.whole[0])) {
    if (whole[0] < at) continue;
    const isWhole = whole !== body;
    const inner = slice(body);
    pieces.push(...inertPieces(text.slice(at, whole[0]), styles), {
      kind: hasScript(own.slice(...body)) ? 'scripted' : 'fetched',
      text: isWhole ? carriedText(inner) : styles + textOf(inner),
      page: { isWhole, spans: isWhole ? inner : [{ text: styles, isOwn: true }, ...inner] },
    });
    at = whole[1];
  }
  return [...pieces, ...inertPieces(text.slice(at), styles)];
}
