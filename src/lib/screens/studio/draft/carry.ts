// Carries edits onto a world that has moved on. The library merges item by item, and this goes on inside an item.
import { changesBetween, dataById, withChanges } from '$lib/authoring/parts/changes';
import { equal, isTable, own, type Json } from '$lib/base/json';
import { rebaseEdition } from '$lib/library/worlds/save-edition';
import type { Edition } from '$lib/library/worlds/worlds';

type Side = Json | undefined;

const startsWith = (list: Json[], start: Json[]): boolean =>
  equal(list.slice(0, start.length), start);

function joinLists(base: Json[], mine: Json[], theirs: Json[]): Json[] {
  if (startsWith(theirs, base)) {
    const added = theirs.slice(base.length);
    return [
      ...mine,
      ...added.filter((item) => !mine.slice(base.length).some((other) => equal(other, item))),
    ];
  }
  if (startsWith(mine, base)) return [...theirs, ...mine.slice(base.length)];
  if (mine.length >= base.length && theirs.length >= base.length)
    return [
      ...mine.map((item, i) => (i < base.length ? (join(base[i], item, theirs[i]) ?? item) : item)),
      ...theirs.slice(base.length),
    ];
  // An item that was edited counts as one that went and one that came.
  const isIn = (list: Json[], item: Json): boolean => list.some((other) => equal(other, item));
  return [
    ...mine.filter((item) => isIn(theirs, item) || !isIn(base, item)),
    ...theirs.filter((item) => !isIn(base, item) && !isIn(mine, item)),
  ];
}

/** Where both changed one value, `mine` stands. */
function join(base: Side, mine: Side, theirs: Side): Side {
  if (equal(base, theirs) || equal(mine, theirs)) return mine;
  if (equal(base, mine) || mine === undefined) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return joinLists(Array.isArray(base) ? base : [], mine, theirs);
  if (!isTable(mine) || !isTable(theirs)) return mine;
  const was = isTable(base) ? base : {};
  return Object.fromEntries(
    Object.keys({ ...mine, ...theirs }).flatMap((key) => {
      const value = join(own(was, key), own(mine, key), own(theirs, key));
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

const commentsIn = (source = ''): string[] => source.match(/(?<!\S)#.*/g) ?? [];

/** Two texts cannot both stand, so the comments that only the other has go to the end. */
function withNewComments(
  source: string | undefined,
  base: Edition,
  onto: Edition,
): string | undefined {
  const known = new Set([...commentsIn(source), ...commentsIn(base.source)]);
  const lost = commentsIn(onto.source).filter((comment) => !known.has(comment));
  return lost.length ? `${source?.trimEnd() ?? ''}\n${lost.join('\n')}\n` : source;
}

/** `onto`, with the changes that led from `base` to `edited`. */
export function carry(base: Edition, edited: Edition, onto: Edition): Edition {
  if (onto === base) return edited;
  const { world, source } = rebaseEdition(base, edited, onto);
  const theirParts = new Map<string, Map<string, Json>>();
  const shared = changesBetween(base.world, edited.world).flatMap((change) => {
    const { kind, id, before, after } = change;
    if (!theirParts.has(kind)) theirParts.set(kind, dataById(onto.world, kind));
    const theirs = theirParts.get(kind)?.get(id);
    const isShared =
      before !== undefined && after !== undefined && theirs !== undefined && !equal(theirs, before);
    return isShared ? { ...change, after: join(before, after, theirs) } : [];
  });
  return { world: withChanges(world, shared), source: withNewComments(source, base, onto) };
}
