// A value stays with the add-on that it belongs to, whoever else comes to use its id.
import { own } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { variableOwners, type Owners } from '../world/joined';
import type { World } from '../world/types';
import type { GameState, Instruction } from './game-state';

const HOST_KEY = '';
const NO_OWNERS: Owners = { keys: new Set(), byVariable: new Map(), shared: new Set() };
const INSTRUCTION = 'instruction:';

/** Each name that a value would be read from, with the variable that would read it. */
const claimsOf = memo((variables: World['variables']): Map<string, string> => {
  const ids = Object.keys(variables);
  const former = ids.flatMap((id) => variables[id]?.formerly?.map((old) => [old, id]) ?? []);
  return new Map([...former, ...ids.map((id) => [id, id])] as [string, string][]);
});

function withOwnValues(world: World, stored: GameState, owners: Owners): GameState {
  const holders = new Map(
    Object.entries(stored.addOns ?? {}).flatMap(([key, ids]) => ids.map((id) => [id, key])),
  );
  const ownerOf = (id: string): string => owners.byVariable.get(id) ?? HOST_KEY;
  const moved = [...claimsOf(world.variables)].filter(
    ([name, id]) => (holders.get(name) ?? HOST_KEY) !== ownerOf(id),
  );
  const isKnown = (key: string): boolean => Object.hasOwn(stored.addOns ?? {}, key);
  if (!moved.length && [...owners.keys].every(isKnown)) return stored;

  const [variables, setAside] = [{ ...stored.variables }, { ...stored.setAside }];
  for (const [name, id] of moved) {
    const value = own(variables, name);
    if (value !== undefined && !owners.shared.has(name)) {
      setAside[`${holders.get(name) ?? HOST_KEY}/${name}`] = value;
      Reflect.deleteProperty(variables, name);
    }
    holders.set(name, ownerOf(id));
  }
  for (const [name, { formerly = [] }] of Object.entries(world.variables)) {
    if (Object.hasOwn(variables, name)) continue;
    const place = [name, ...formerly.toReversed()]
      .map((each) => `${ownerOf(name)}/${each}`)
      .find((each) => Object.hasOwn(setAside, each));
    if (place === undefined) continue;
    variables[name] = setAside[place] ?? null;
    Reflect.deleteProperty(setAside, place);
  }
  const keys = new Set([...Object.keys(stored.addOns ?? {}), ...owners.keys]);
  const held = (key: string): string[] =>
    [...holders].flatMap(([name, holder]) => (holder === key ? name : []));
  const addOns = Object.fromEntries([...keys].map((key) => [key, held(key)]));
  const hasAside = stored.setAside ?? Object.keys(setAside).length;
  return { ...stored, variables, addOns, ...(hasAside && { setAside }) };
}

/** An add-on's standing instructions leave with it, and come back with it. */
function withOwnInstructions(state: GameState, { keys }: Owners): GameState {
  const known = Object.keys(state.addOns ?? {});
  const isAway = (id: string): boolean =>
    known.some((key) => !keys.has(key) && id.startsWith(`${key}/`));
  const leaving = Object.keys(state.instructions).filter(isAway);
  const returning = Object.keys(state.setAside ?? {})
    .filter((place) => place.startsWith(INSTRUCTION))
    .map((place) => place.slice(INSTRUCTION.length))
    .filter((id) => !isAway(id));
  if (!leaving.length && !returning.length) return state;

  const [instructions, setAside] = [{ ...state.instructions }, { ...state.setAside }];
  for (const id of leaving) {
    setAside[INSTRUCTION + id] = { ...instructions[id] };
    Reflect.deleteProperty(instructions, id);
  }
  for (const id of returning) {
    instructions[id] = setAside[INSTRUCTION + id] as unknown as Instruction;
    Reflect.deleteProperty(setAside, INSTRUCTION + id);
  }
  return { ...state, instructions, setAside };
}

/** A stored state with only what belongs to today's world and add-ons in play. The rest is set aside. */
export function withOwners(world: World, stored: GameState): GameState {
  const owners = variableOwners.get(world.variables) ?? NO_OWNERS;
  if (!owners.keys.size && !stored.addOns) return stored;
  return withOwnInstructions(withOwnValues(world, stored, owners), owners);
}
