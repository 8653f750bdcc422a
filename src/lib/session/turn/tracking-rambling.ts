import type { TrackingQuestion } from '$lib/engine/moves/turn';

const ENTRY =
  /,?\s*\{\s*"quote":\s*"(?:[^"\\]|\\.)*",\s*"variable":\s*"([^"]*)"(?:,\s*("(?:gained|lost)":\s*"[^"]*"))?/g;

/**
 * A small model may go on through the narration until its limit. At its second entry that adds
 * nothing, this gives its answer so far, closed.
 */
export function beforeRambling(text: string, { variables }: TrackingQuestion): string | undefined {
  const seen = new Set<string>();
  let idle = 0;
  for (const { 1: id, 2: item = '', index } of text.matchAll(ENTRY)) {
    const tracked = variables.find((each) => each.id === id);
    if (tracked?.variable.type === 'json' && !item) continue;
    const isIdle = tracked ? seen.has(`${id} ${item}`) : id === 'none';
    if (isIdle && ++idle > 1) return `${text.slice(0, index)}]}`;
    seen.add(`${id} ${item}`);
  }
  return undefined;
}
