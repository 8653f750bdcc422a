// A text as a tree of its macros, which may nest, span lines and enclose a block.
import { LIMITS } from '$lib/base/limits';

export interface MacroNode {
  /** As written, a block's opening macro alone. */
  source: string;
  at: number;
  inner: Piece[];
  /** What a block encloses, and what follows its `else`. */
  body?: Piece[];
  otherwise?: Piece[];
}

export type Piece = string | MacroNode;

const MARK = /\{\{(?!\{)|[{}]|<(?:user|bot|char)>/gi;
/** With one of these in the text, `<user>` is a tag and not a macro. */
const CLOSING_TAG = /<\/(?:user|bot|char)>/gi;
const BLOCK_START = /^\{\{\s*(?:#?(if|if_pure|when|setvar|setglobalvar)(?=[\s:])|(\/\/)\s*\}\}$)/i;
const BLOCK_END = /^\{\{\s*\/(\w*|\/\/)\s*\}\}$/;
const ELSE = /^\{\{\s*:?else\s*\}\}$/i;

interface Open {
  at: number;
  inner: Piece[];
  /** Single braces that are open inside it, as in a JSON argument. */
  braces: number;
}

function append(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  if (typeof last === 'string' && typeof piece === 'string')
    pieces[pieces.length - 1] = last + piece;
  else if (piece) pieces.push(piece);
}

/** Each block's opening macro takes in what lies before its end. One with no end stays as it is. */
function withBlocks(flat: Piece[]): Piece[] {
  const pieces: Piece[] = [];
  const starts: { name: string; index: number }[] = [];
  for (const piece of flat) {
    const source = typeof piece === 'string' ? '' : piece.source;
    const ended = BLOCK_END.exec(source)?.[1]?.toLowerCase();
    const level = starts.findLastIndex(({ name }) =>
      ended === '' ? !name.startsWith('set') : name === ended || name === `${ended}_pure`,
    );
    const start = starts[level];
    if (start) {
      starts.length = level;
      const [opener, ...content] = pieces.splice(start.index);
      const split = content.findIndex((it) => typeof it !== 'string' && ELSE.test(it.source));
      const otherwise = split < 0 ? [] : content.splice(split).slice(1);
      pieces.push({ ...(opener as MacroNode), body: content, otherwise });
      continue;
    }
    const [, word, comment] = BLOCK_START.exec(source) ?? [];
    const name = (word ?? comment)?.toLowerCase();
    // `{{setvar::a::1}}` is whole, and waits for no end.
    const isWhole = name?.startsWith('set') && source.split('::').length > 2;
    if (name && !isWhole && starts.length < LIMITS.nesting)
      starts.push({ name, index: pieces.length });
    pieces.push(piece);
  }
  return pieces;
}

export function parseMacros(text: string): Piece[] {
  const tags = new Set(text.match(CLOSING_TAG));
  const root: Open = { at: 0, inner: [], braces: 0 };
  const open = [root];
  let read = 0;
  for (const { 0: mark, index } of text.matchAll(MARK)) {
    if (index < read) continue;
    const top = open.at(-1) ?? root;
    append(top.inner, text.slice(read, index));
    read = index + mark.length;
    if (mark === '{{' && open.length <= LIMITS.nesting)
      open.push({ at: index, inner: [], braces: 0 });
    else if (mark === '}' && top !== root && !top.braces && text[read] === '}') {
      open.pop();
      const source = text.slice(top.at, ++read);
      append((open.at(-1) ?? root).inner, { source, at: top.at, inner: withBlocks(top.inner) });
    } else if (mark[0] === '<' && !tags.has(`</${mark.slice(1)}`)) {
      top.inner.push({ source: mark, at: index, inner: [/user/i.test(mark) ? 'user' : 'char'] });
    } else {
      if (mark === '{') top.braces++;
      else if (mark === '}' && top.braces) top.braces--;
      append(top.inner, mark);
    }
  }
  for (const unclosed of open.slice(1)) {
    for (const piece of ['{{', ...unclosed.inner]) append(root.inner, piece);
  }
  append(root.inner, text.slice(read));
  return withBlocks(root.inner);
}

/** A macro's content, cut at each `::` that its author wrote. One that a value brings in cuts nothing. */
export function splitArguments(inner: Piece[]): Piece[][] {
  const parts: Piece[][] = [[]];
  for (const piece of inner) {
    const [first = '', ...others] = typeof piece === 'string' ? piece.split('::') : [piece];
    parts.at(-1)?.push(first);
    for (const other of others) parts.push([other]);
  }
  return parts;
}
