// Changes a YAML document only where the data has changed, so that its comments and layout stay.
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
  type Document,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { equal, isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { quoteIfBlank } from './world-yaml';

const SHORT_LIST = 60;

function create(document: Document, value: Json, old?: unknown): Node {
  const node: Node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar: quoteIfBlank,
    Seq: (_, list) =>
      void (list.flow = list.items.every(isScalar) && list.items.join().length <= SHORT_LIST),
  });
  if (!isNode(old)) return node;
  const { comment, commentBefore, spaceBefore } = old;
  return Object.assign(node, { comment, commentBefore, spaceBefore });
}

/** The key that a renamed item had: one that it remembers, or the one in its place with the same value. */
function formerKey(key: string, before: JsonTable, after: JsonTable): string | undefined {
  const value = after[key];
  const formerly =
    isTable(value) && Array.isArray(value.formerly) ? value.formerly.map(String) : [];
  const isGone = (id: string): boolean => Object.hasOwn(before, id) && !Object.hasOwn(after, id);
  const inPlace = Object.keys(before)[Object.keys(after).indexOf(key)] ?? key;
  const isSame = isGone(inPlace) && isTable(value) && equal(before[inPlace], value);
  return formerly.findLast(isGone) ?? (isSame ? inPlace : undefined);
}

/** A comment above the first item is read as the whole collection's. */
function giveCommentTo(first: unknown, collection: YAMLMap | YAMLSeq): void {
  if (isNode(first) && collection.commentBefore && !collection.flow)
    [first.commentBefore, collection.commentBefore] = [collection.commentBefore, undefined];
}

function mergeMap(document: Document, map: YAMLMap, before: JsonTable, after: JsonTable): void {
  // A map of tables is a collection of items. Above any other, a comment is about the whole.
  const isCollection = Object.values(before).every(isTable);
  if (isCollection) giveCommentTo(map.items[0]?.key, map);
  const pairs = new Map(map.items.map((pair) => [String(pair.key), pair]));
  const isWritten = (key: string): boolean =>
    // An id left to follow from the name must be written once the name changes.
    !equal(own(before, key), after[key]) || (key === 'id' && before.name !== after.name);
  const inherited = map.items.filter(({ key }) => isScalar(key) && typeof key.value === 'symbol');
  const kept = Object.entries(after).flatMap(([key, value]) => {
    const from = pairs.has(key) ? key : (formerKey(key, before, after) ?? key);
    const pair = pairs.get(from);
    if (!pair) return isWritten(key) ? document.createPair(key, create(document, value)) : [];
    if (from !== key) pair.key = create(document, key, pair.key);
    pair.value = merge(document, pair.value, own(before, from), value);
    return pair;
  });
  // Items take their new order, and fields keep the writer's.
  if (!isCollection) {
    const place = (pair: (typeof kept)[number]): number =>
      map.items.includes(pair)
        ? map.items.indexOf(pair)
        : String(pair.key) === 'id'
          ? 0.5
          : map.items.length;
    kept.sort((a, b) => place(a) - place(b));
  }
  map.items = [...inherited, ...kept];
}

const identity = (item: Json): string => JSON.stringify((isTable(item) && item.id) || item);

/** Whether an item is the same one under another id and name. Its effects may name it. */
function isRenamed(before: Json | undefined, after: Json): boolean {
  const rest = (item: Json | undefined): Json =>
    isTable(item) && { ...item, id: 0, name: 0, then: [item.then].flat().length };
  return equal(rest(before), rest(after));
}

function mergeList(document: Document, list: YAMLSeq, before: Json[], after: Json[]): void {
  const places = new Map(before.map((item, i) => [identity(item), i]));
  const staying = new Set(after.map(identity));
  const gone = new Set([...before.keys()].filter((i) => !staying.has(identity(before[i] ?? null))));

  /** An edit changes what an item with no id is known by, so it takes the place of one that went. */
  function formerPlace(item: Json, i: number): number | undefined {
    const hasId = isTable(item) && item.id !== undefined;
    const [first] = gone;
    // One of two twins was edited.
    if (!hasId && before.length === after.length && !gone.size && !taken.has(i)) return i;
    const from = gone.has(i) || hasId ? i : first;
    return from !== undefined && (!hasId || isRenamed(before[from], item)) && gone.delete(from)
      ? from
      : undefined;
  }
  // Twins differ only in being two objects, or in their places.
  const shared = new Map(before.map((item, i) => [item, i]));
  const taken = new Set<number>();
  function placeOf(item: Json, i: number): number | undefined {
    const same = isTable(item) ? shared.get(item) : undefined;
    const inPlace =
      i < before.length && identity(before[i] ?? null) === identity(item) ? i : undefined;
    const from =
      [same, inPlace, places.get(identity(item))].find(
        (at) => at !== undefined && !taken.has(at),
      ) ?? formerPlace(item, i);
    if (from !== undefined) taken.add(from);
    return from;
  }

  giveCommentTo(list.items[0], list);
  list.items = after.map((item, i) => {
    const from = placeOf(item, i);
    if (from === undefined) return create(document, item);
    const node = merge(document, list.items[from], before[from], item);
    // An item with neither id nor name took its id from its place.
    if (from !== i && isMap(node) && isTable(item) && item.id && !item.name && !node.has('id'))
      node.set('id', item.id);
    return node;
  });
}

function merge(document: Document, node: unknown, before: Json | undefined, after: Json): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return node;
  if (isMap(node) && node.items.length && isTable(before) && isTable(after))
    mergeMap(document, node, before, after);
  else if (isSeq(node) && node.items.length && Array.isArray(before) && Array.isArray(after))
    mergeList(document, node, before, after);
  else return create(document, after, node);
  return node;
}

/** `before` is what the document reads as now. */
export function mergeInto(document: Document, before: object, after: object): void {
  merge(document, document.contents, before as Json, after as Json);
}
