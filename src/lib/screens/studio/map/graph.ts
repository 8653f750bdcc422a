// What the map shows: items as boxes, and an arrow wherever one bears on another.
import { partKey, partsOfKind, partName, type WorldPart } from '$lib/authoring/parts/parts';
import type { PartKind } from '$lib/authoring/parts/table';
import { referencesOf, type Reference } from '$lib/authoring/references/references';
import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';

/** It points the way that the effect flows: from a variable to what reads it. */
export interface Arrow {
  from: Box;
  to: Box;
  use: Reference['use'];
}
export interface Box {
  key: string;
  item: WorldPart;
  name: string;
  arrows: Arrow[];
}

const MAPPED: PartKind[] = ['variable', 'behavior', 'action', 'entry', 'group'];

const VERB_ORDER = [
  'Reads',
  'Read by',
  'Writes',
  'Written by',
  'Switched by',
  'Switches',
  'Raises an event for',
  'Hears an event from',
];

export function otherEnd({ from, to }: Arrow, box: Box): Box {
  return from === box ? to : from;
}

/** By `partKey`. */
export const boxesOf = memo((world: World): Map<string, Box> => {
  const boxes = new Map<string, Box>();
  for (const item of MAPPED.flatMap((kind) => partsOfKind(world, kind))) {
    const key = partKey(item);
    boxes.set(key, { key, item, name: partName(item), arrows: [] });
  }

  const drawn = new Set<string>();
  function join(fromKey: string, toKey: string, use: Arrow['use']): void {
    const [from, to, key] = [boxes.get(fromKey), boxes.get(toKey), `${fromKey}\n${toKey}`];
    if (!from || !to || from === to || drawn.has(key)) return;
    drawn.add(key);
    const arrow = { from, to, use };
    from.arrows.push(arrow);
    to.arrows.push(arrow);
  }

  for (const { from, to, use } of referencesOf(world)) {
    if (use === 'reads') join(partKey(to), partKey(from), to.kind === 'group' ? 'switches' : use);
    else join(partKey(from), partKey(to), use);
  }
  return boxes;
});

/** A box's arrows in words: "Reads Wood. Writes Warmth." */
export function describeArrows(box: Box): string {
  const MOST_NAMED = 6;
  const verbs = {
    reads: ['Read by', 'Reads'],
    writes: ['Writes', 'Written by'],
    switches: ['Switches', 'Switched by'],
    raises: ['Raises an event for', 'Hears an event from'],
  };
  const names = new Map<string | undefined, string[]>();
  for (const arrow of box.arrows) {
    const verb = verbs[arrow.use][arrow.from === box ? 0 : 1];
    if (!names.has(verb)) names.set(verb, []);
    names.get(verb)?.push(otherEnd(arrow, box).name);
  }
  return [...names]
    .sort(([a = ''], [b = '']) => VERB_ORDER.indexOf(a) - VERB_ORDER.indexOf(b))
    .map(([verb, all]) => {
      const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
      return `${verb} ${all.slice(0, MOST_NAMED).join(', ')}${more}.`;
    })
    .join(' ');
}
