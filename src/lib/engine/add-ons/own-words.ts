// An add-on's texts speak of its own character and its own files.
import { isTable } from '$lib/base/json';
import { characterName } from '../state/player';
import { addOnFolder } from '../world/joined';
import type { World } from '../world/types';

const OWN_FILE = /(?<![\w/.-])(?:\.\/)?assets\//g;
const CHARACTER = /\{\{\s*(?:char|bot)\s*\}\}/gi;
/** In prose alone, as a rewrite may use these as tags. */
const CHARACTER_TAG = /<(?:char|bot)>/gi;
const CARD_FIELD = /\{\{(description|personality|scenario)\}\}/gi;
/** What is never read in play, and patterns. */
const UNTOUCHED = new Set(['extra', 'find']);

function mapTexts<Value>(
  value: Value,
  change: (text: string, field: string) => string,
  field = '',
): Value {
  if (typeof value === 'string') return change(value, field) as Value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, field)) as Value;
  if (!isTable(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      change(key, ''),
      UNTOUCHED.has(key) ? item : mapTexts(item, change, key),
    ]),
  ) as Value;
}

/** Each of these is made once for a world, and run on every text of it. */
function filer(key: string): (text: string) => string {
  const folder = `${addOnFolder(key)}assets/`;
  return (text) => text.replace(OWN_FILE, () => folder);
}

function namer(world: World): (text: string, field: string) => string {
  const name = characterName(world);
  const fieldText = (macro: string, id: string): string =>
    world.entries.find((entry) => entry.id === id.toLowerCase())?.text ?? macro;
  return (text, field) =>
    (field === 'text'
      ? text.replace(CARD_FIELD, fieldText).replace(CHARACTER_TAG, () => name)
      : text
    ).replace(CHARACTER, () => name);
}

/** A card's first message, as a text of a world that the card joins under `key`. */
export function greetingOf(card: World, key: string): string {
  const [named, filed] = [namer(card), filer(key)];
  return filed(named(card.openings[0]?.text ?? '', 'text'));
}

/** With no character of its own, as in a lorebook, `{{char}}` stays the host's. */
export function inOwnWords(world: World, key: string, hasCharacter: boolean): World {
  const [named, filed] = [namer(world), filer(key)];
  const { tests, openings, ui, cast, ...brought } = world;
  const changed = mapTexts(brought, (text, field) =>
    filed(hasCharacter && field !== 'code' ? named(text, field) : text),
  );
  // A member's own texts already read `{{char}}` as that member.
  return { ...changed, openings, cast: mapTexts(cast, filed) };
}
