import { otherEnd, type Arrow, type Box } from './graph';

/** More than this is neither quick to lay out nor possible to read. */
export const MOST_BOXES = 60;
const MOST_ARROWS = 120;

export interface Excerpt {
  boxes: Box[];
  arrows: Arrow[];
  /** Whether every box that has an arrow is here, with all its arrows. */
  isWhole: boolean;
}

/** All the boxes that have arrows, or in a large world those nearest to `centre`. */
export function excerptOf(all: Box[], centre?: Box): Excerpt {
  const linked = all.filter(({ arrows }) => arrows.length);
  const busiest = linked.toSorted((a, b) => b.arrows.length - a.arrows.length);
  const boxes = new Set<Box>();
  const arrows = new Set<Arrow>();

  for (const seed of centre?.arrows.length ? [centre] : []) spread(seed);
  for (const seed of busiest) spread(seed);

  function spread(seed: Box): void {
    if (boxes.has(seed) || boxes.size >= MOST_BOXES) return;
    boxes.add(seed);
    const queue = [seed];
    for (const box of queue) {
      // Entries can outnumber all else a thousand to one, so they come last.
      const isEntry = (arrow: Arrow): number => Number(otherEnd(arrow, box).item.kind === 'entry');
      for (const arrow of box.arrows.toSorted((a, b) => isEntry(a) - isEntry(b))) {
        const other = otherEnd(arrow, box);
        if (boxes.has(other)) continue;
        if (boxes.size >= MOST_BOXES) return;
        boxes.add(other);
        arrows.add(arrow);
        queue.push(other);
      }
    }
  }

  const between = new Set(
    [...boxes].flatMap((box) => box.arrows.filter((arrow) => boxes.has(otherEnd(arrow, box)))),
  );
  // The arrows that led to each box are kept first, so that none is left adrift.
  const kept = new Set([...new Set([...arrows, ...between])].slice(0, MOST_ARROWS));
  const shown = linked.filter((box) => boxes.has(box));
  return {
    // In the world's own order, so that the picture does not shift with the centre.
    boxes: shown,
    arrows: shown.flatMap((box) =>
      box.arrows.filter((arrow) => arrow.from === box && kept.has(arrow)),
    ),
    isWhole: shown.length === linked.length && kept.size === between.size,
  };
}
