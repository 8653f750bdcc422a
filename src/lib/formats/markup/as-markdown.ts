// A message with HTML in it, as Markdown alone. The Markdown that it had stays as it was written.
import { ElementType, parseDocument } from 'htmlparser2';
import { own } from '$lib/base/json';
import { textOf, type Span } from '$lib/engine/rewrites/spans';
import { isTooIntricate, piecesOf } from './parts';
import { isUnseen } from './plain-text';
import { BLOCK_TAGS, LESS_THAN, tidyMarkup } from './tags';

type Parsed = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Parsed, { attribs: unknown }>;

const EMPHASIS: Record<string, string> = { em: '*', i: '*', strong: '**', b: '**' };
const JSON_START = /^\s*(?:```\w*\s*)?(?:\{\s*["}]|\[\s*[{"])/;
const DEEPEST = 100;

const isNamed = (node: Parsed, name: string): boolean => 'attribs' in node && node.name === name;
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function ofElement(element: Element, depth: number): string {
  const { name, attribs, children } = element;
  if (isUnseen(name, attribs) || depth > DEEPEST) return '';
  const inside = (nodes: Parsed[]): string => ofNodes(nodes, depth + 1, BLOCK_TAGS.has(name));
  if (name === 'br') return '\n';
  if (name === 'hr') return '\n\n---\n\n';
  if (name === 'details') {
    const [title = '', folded = ''] = [true, false].map((isTitle) =>
      inside(children.filter((it) => isNamed(it, 'summary') === isTitle)).trim(),
    );
    // Data that nothing drew is no part of the story, and nor is its heading.
    return folded && !JSON_START.test(folded) ? `\n\n${title}\n\n${folded}\n\n` : '';
  }
  if (name === 'tr')
    return `${children.flatMap((cell) => oneLine(inside([cell])) || []).join(' · ')}\n`;
  if (name === 'ol' || name === 'ul') {
    const items = children.filter((it) => isNamed(it, 'li')).map((it) => oneLine(inside([it])));
    return `\n\n${items.map((it, i) => `${name === 'ol' ? `${i + 1}.` : '-'} ${it}`).join('\n')}\n\n`;
  }
  const [text, mark] = [inside(children), own(EMPHASIS, name)];
  if (mark) return text.replace(/\S(?:.*\S)?/g, `${mark}$&${mark}`);
  return BLOCK_TAGS.has(name) || name === 'button' ? `\n\n${text.trim()}\n\n` : text;
}

/** In a panel, styles set neighbours apart, and indents only lay out the source. */
function ofNodes(nodes: Parsed[], depth: number, isPanel: boolean): string {
  const pieces = nodes.map((node) => {
    if ('attribs' in node) return ofElement(node, depth);
    if (node.type !== ElementType.Text) return '';
    return depth ? node.data.replace(/\n[ \t]+/g, '\n') : node.data;
  });
  return pieces.reduce((text, piece) => {
    const areTouching =
      isPanel && /[\p{L}\p{N}*]$/u.test(text.slice(-2)) && /^[\p{L}\p{N}*]/u.test(piece);
    return areTouching ? `${text} ${piece}` : text + piece;
  }, '');
}

export function asMarkdown(spans: Span[]): string {
  if (isTooIntricate(textOf(spans))) return textOf(spans);
  return piecesOf(spans)
    .map(({ text }) => ofNodes(parseDocument(tidyMarkup(text).text).children, 0, false))
    .join('\n\n')
    .replace(/(?<=\S) {2,}(?=\S)/g, ' ')
    .replaceAll(LESS_THAN, '<')
    .replace(/\n(?:[ \t]*\n)+[ \t]*/g, '\n\n')
    .trim();
}
