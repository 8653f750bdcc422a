// A host and its add-ons as one world.
import { equal } from '$lib/base/json';
import { HOST, isCharacter } from '../state/cast';
import { joinedWorlds, variableOwners, type AddOn, type AddOnSources } from '../world/joined';
import type { World } from '../world/types';
import { broughtBy } from './bring';
import { withOwnCast } from './card';
import { TakenIds } from './clashes';
import { listAddOns, type Joining } from './list';
import { withOwnNames } from './namesakes';
import { entriesUnder, joinedSettings } from './settings';

const LISTS = [
  'cast',
  'groups',
  'behaviors',
  'actions',
  'rewrites',
  'widgets',
  'portraits',
  'pictures',
  'backgrounds',
] as const;

/** Of two items that share an id, the earlier serves both. */
function joinLists(lists: unknown[]): unknown[] {
  const [own = [], ...others] = lists as ({ id: string }[] | undefined)[];
  const all = [...own];
  for (const list of others) {
    const ids = new Set(list?.length ? all.map(({ id }) => id) : []);
    all.push(...(list ?? []).filter(({ id }) => !ids.has(id)));
  }
  return all;
}

function joinParts(host: World, parts: World[]): World {
  const all = [host, ...parts];
  const settings = joinedSettings(host, parts);
  const lists = LISTS.map((name) => [name, joinLists(all.map((it) => it[name]))] as const);
  const tracks = all.flatMap(({ audio }) => audio?.tracks ?? []);
  const variables: World['variables'] = {};
  for (const [id, variable] of all.flatMap((it) => Object.entries(it.variables)))
    if (!Object.hasOwn(variables, id)) variables[id] = variable;
  return {
    ...host,
    ...Object.fromEntries(lists.filter(([, items]) => items.length)),
    ...(tracks.length > 0 && { audio: { ...host.audio, tracks } }),
    settings,
    entries: all.flatMap((it) => entriesUnder(settings, it)),
    variables,
  };
}

const hasMembers = (world: World): boolean => isCharacter(world) || Boolean(world.cast?.length);

function joinAll(host: World, joining: Joining): World {
  const asMember = isCharacter(host) ? withOwnCast(host, HOST) : host;
  const taken = new TakenIds();
  taken.add(asMember, host.name);
  const parts = new Map<string, World>();
  // Those who are switched off count too, so that no one's number changes.
  const everyone = [...(asMember.cast ?? [])];
  const addOns = listAddOns(host, joining).map((listed): AddOn => {
    const { key, name, use, source } = listed;
    const isOff = use.enabled === false;
    const isRead = source && (!isOff || hasMembers(source.world));
    const part = isRead ? withOwnNames(broughtBy(source, key), everyone) : undefined;
    everyone.push(...(part?.cast ?? []));
    if (isOff) return { ...listed, standing: 'off', clashes: [] };
    if (!part) return { ...listed, standing: 'missing', clashes: [] };
    const clashes = taken.clashesOf(part, use.share);
    if (clashes.length) return { ...listed, standing: 'clashing', clashes };
    taken.add(part, name);
    parts.set(key, part);
    return { ...listed, standing: 'on', clashes };
  });

  const brought = [...parts.values()];
  const base = brought.some(({ cast }) => cast?.length) ? asMember : host;
  const world = brought.length ? joinParts(base, brought) : { ...host };
  joinedWorlds.set(world, { host, addOns, sources: joining.sources });
  const owned = [...parts].flatMap(([key, { variables }]) =>
    Object.entries(variables).flatMap(([id, variable]) =>
      world.variables[id] === variable ? [[id, key] as const] : [],
    ),
  );
  // A value that was shared goes with a rename, and the other side starts afresh.
  const former = new Set(Object.values(world.variables).flatMap(({ formerly = [] }) => formerly));
  if (brought.length)
    variableOwners.set(world.variables, {
      keys: new Set(parts.keys()),
      byVariable: new Map(owned),
      shared: new Set(addOns.flatMap(({ use }) => use.share ?? []).filter((id) => !former.has(id))),
    });
  return world;
}

const areSame = (a: AddOnSources, b: AddOnSources): boolean =>
  a.size === b.size &&
  [...a].every(([key, { world, runsCode }]) => {
    const other = b.get(key);
    return world === other?.world && runsCode === other.runsCode;
  });

const latest = new WeakMap<World, { joining: Joining; world: World }>();

/**
 * The world that a story plays. An add-on that is off, missing or clashing brings nothing, and
 * `addOnsOf` says so. The same host and add-ons give the same object.
 */
export function withAddOns(host: World, joining: Joining): World {
  if (!host.addOns?.length && !joining.uses?.length) return host;
  const known = latest.get(host);
  const { uses, hostId, sources } = known?.joining ?? {};
  const isSame = equal(uses, joining.uses) && hostId === joining.hostId;
  if (known && sources && isSame && areSame(sources, joining.sources)) return known.world;
  const world = joinAll(host, joining);
  latest.set(host, { joining, world });
  return world;
}
