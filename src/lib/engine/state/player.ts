// Cards write `{{user}}` or `<user>` in the keys of their values. The key is stored as written, so
// that it follows the persona: it is shown with the name, and found by it.
import { isContainer, isTable, own, type Json } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { fold } from '$lib/base/text';
import type { Persona, World } from '../world/types';
import type { Directive } from './operation';
import { splitPath } from './targets';

interface Cast {
  world: World;
  persona?: Persona;
}

const STAND_IN = /\{\{(?:user|char)\}\}|<(?:user|char|bot)>/gi;

export const playerName = ({ persona, world }: Cast): string =>
  persona?.name?.trim() || world.settings?.playerName || 'Player';

export const characterName = ({ character, name }: World): string =>
  character || name || 'Narrator';

export const withCastNames = (text: string, cast: Cast): string =>
  text.replace(STAND_IN, (mark) =>
    /user/i.test(mark) ? playerName(cast) : characterName(cast.world),
  );

function hasStandIn(value: unknown): boolean {
  return (
    isContainer(value) &&
    Object.entries(value).some(([key, item]) => key.search(STAND_IN) >= 0 || hasStandIn(item))
  );
}

export const hasNamedKeys = memo(
  ({ variables, openings }: World): boolean => hasStandIn(variables) || hasStandIn(openings),
);

/** A value with the names in its keys. */
export function withNamedKeys(value: Json, cast: Cast): Json {
  if (!isContainer(value) || !hasNamedKeys(cast.world)) return value;
  if (Array.isArray(value)) return value.map((item) => withNamedKeys(item, cast));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      withCastNames(key, cast),
      withNamedKeys(item, cast),
    ]),
  );
}

function storedKey(table: Json | undefined, written: string, cast: Cast): string {
  if (!isTable(table) || Object.hasOwn(table, written)) return written;
  const wanted = fold(withCastNames(written, cast));
  const isIt = (key: string): boolean =>
    key.search(STAND_IN) >= 0 && fold(withCastNames(key, cast)) === wanted;
  return Object.keys(table).find(isIt) ?? written;
}

const partAt = (value: Json | undefined, key: string): Json | undefined =>
  isContainer(value) ? own(value as Record<string, Json>, key) : undefined;

function storedValue(value: Json, current: Json | undefined, cast: Cast): Json {
  if (!isTable(value) || !isTable(current)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([written, item]) => {
      const key = storedKey(current, written, cast);
      return [key, storedValue(item, own(current, key), cast)];
    }),
  );
}

/** A write that names the player, aimed at the key that stands for the player. */
export function atStoredKeys<Asked extends Directive>(
  asked: Asked,
  variables: Json,
  cast: Cast,
): Asked {
  if (!hasNamedKeys(cast.world)) return asked;
  const isWhole = partAt(variables, storedKey(variables, asked.variable, cast)) !== undefined;
  let current: Json | undefined = variables;
  const [variable = '', ...path] = [
    ...(isWhole ? [asked.variable] : splitPath(asked.variable)),
    ...asked.path,
  ].map((written) => {
    const key = storedKey(current, written, cast);
    current = partAt(current, key);
    return key;
  });
  const value = asked.value === undefined ? {} : { value: storedValue(asked.value, current, cast) };
  return { ...asked, variable, path, ...value };
}
