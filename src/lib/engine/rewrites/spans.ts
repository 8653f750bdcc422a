import type { Extent } from '../step/text-runner';

/** A stretch of a message's text, and whether the world's own maker wrote it. */
export interface Span {
  text: string;
  /**
   * It is from an opening or a rewrite's `replace`, as the world has them. Otherwise a model, the
   * player, an imported chat or a macro's value brought it, and it must never run as code.
   */
  isOwn: boolean;
}

export const textOf = (spans: Span[]): string => spans.map(({ text }) => text).join('');

export function joined(spans: Span[]): Span[] {
  const whole: Span[] = [];
  for (const { text, isOwn } of spans) {
    const last = whole.at(-1);
    if (last?.isOwn === isOwn) last.text += text;
    else if (text) whole.push({ text, isOwn });
  }
  return whole;
}

/** Returns a function that cuts a range out of these spans. */
export function slicer(spans: Span[]): (range: Extent) => Span[] {
  let length = 0;
  const ends = spans.map(({ text }) => (length += text.length));
  return ([start, end]) => {
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) > start) high = middle;
      else low = middle + 1;
    }
    const cut: Span[] = [];
    for (let i = low, at = ends[low - 1] ?? 0; i < spans.length && at < end; at = ends[i++] ?? 0) {
      const { text, isOwn } = spans[i] as Span;
      cut.push({ text: text.slice(Math.max(0, start - at), end - at), isOwn });
    }
    return cut;
  };
}

export function withoutText(spans: Span[], unwanted: string): Span[] {
  if (!unwanted) return spans;
  const slice = slicer(spans);
  let at = -unwanted.length;
  return textOf(spans)
    .split(unwanted)
    .flatMap(({ length }) => slice([(at += unwanted.length), (at += length)]));
}

/** A part of a message that has a script. */
export interface ScriptedPage {
  spans: Span[];
  /** It is a page of its own, and not elements amid prose. */
  isWhole: boolean;
}
