// What the map shows: items as boxes, and an arrow wherever one bears on another.
import { nameMatches } from '$lib/engine/behaviors/triggers/named';
import { partKey, partsOf, partName, type WorldPart } from '$lib/authoring/parts/parts';
import { type PartKind } from '$lib/authoring/parts/table';
import { referencesOf, type Reference } from '$lib/authoring/references/references';
import { memo } from '$lib/base/memo';
import type { World } from '$lib/engine/world/types';

/** It points the way that the effect flows: from a variable to what reads it. */
export interface Arrow {
  from: Box;
  to: Box;
  use: Reference['use'] | 'raises';
}
export interface Box {
  key: string;
  item: WorldPart;
  name: string;
  arrows: Arrow[];
}

const MAPPED: PartKind[] = ['variable', 'behavior', 'action', 'entry', 'group'];

export function otherEnd({ from, to }: Arrow, box: Box): Box {
  return from === box ? to : from;
}

/** The ids of each behavior that raises an event and of each that hears it. */
function events({ behaviors }: World): [string, string][] {
  const listeners = behaviors.flatMap(({ id, when }) =>
    typeof when === 'object' && 'event' in when ? { id, event: when.event } : [],
  );
  return behaviors.flatMap(({ id, then }) =>
    then
      .flatMap((effect) => ('raise' in effect ? effect.raise : []))
      .flatMap((raised) => listeners.filter(({ event }) => nameMatches(event, raised)))
      .map((listener): [string, string] => [id, listener.id]),
  );
}

/** By `partKey`. */
export const boxesOf = memo((world: World): Map<string, Box> => {
  const boxes = new Map<string, Box>();
  for (const item of partsOf(world)) {
    const key = partKey(item);
    if (MAPPED.includes(item.kind)) boxes.set(key, { key, item, name: partName(item), arrows: [] });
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
  for (const [from, to] of events(world))
    join(partKey({ kind: 'behavior', id: from }), partKey({ kind: 'behavior', id: to }), 'raises');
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
    .map(([verb, all]) => {
      const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
      return `${verb} ${all.slice(0, MOST_NAMED).join(', ')}${more}.`;
    })
    .join(' ');
}
