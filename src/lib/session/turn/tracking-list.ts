// What a tracker's gains and losses make of a list.
import { printValue, type Json, type JsonTable } from '$lib/base/json';
import { fold } from '$lib/base/text';
import { itemId, looseName } from '$lib/engine/expression/rows';

const nameOf = (item: Json): string => itemId(item) ?? printValue(item);
const isSame = (a: Json, b: Json): boolean => looseName(nameOf(a)) === looseName(nameOf(b));
const wordsOf = (item: Json): string[] => fold(nameOf(item)).match(/[\p{L}\p{N}]+/gu) ?? [];

/** The item of that name, or else the only one that it is short for, as "key" is for "iron key". */
function meant(name: Json, items: Json[]): Json | undefined {
  const words = wordsOf(name);
  const [longer, ...others] = items.filter((item) =>
    words.every((word) => wordsOf(item).includes(word)),
  );
  const isClear = words.length > 0 && others.length === 0;
  return items.find((item) => isSame(item, name)) ?? (isClear ? longer : undefined);
}

const listed = (items: Json | undefined): Json[] => [items ?? []].flat().filter(Boolean);

/** An item that is there already is not gained again, and one that is not there is not lost. */
export function listAfter(before: Json[], changes: JsonTable[], allowed: Json[] = []): Json[] {
  const list = [...before];
  for (const { gained, lost } of changes) {
    for (const name of listed(lost)) {
      // "Oil" is not short for the oil lamp in a game that has oil too.
      const isFull = allowed.some((each) => isSame(each, name));
      const item = isFull ? list.find((each) => isSame(each, name)) : meant(name, list);
      if (item !== undefined) list.splice(list.indexOf(item), 1);
    }
    const had = [...list];
    for (const name of listed(gained)) {
      const item = meant(name, allowed) ?? name;
      if (!had.some((other) => isSame(other, item))) list.push(item);
    }
  }
  return list;
}
