// Adds a lorebook or a bundle to a world. What was there keeps its ids, so its stories go on.
import { switchedItem } from '$lib/engine/behaviors/effects/switch';
import { own } from '$lib/base/json';
import { fold, freeId, slug } from '$lib/base/text';
import type {
  CustomUi,
  Effect,
  Entry,
  Rewrite,
  SwitchTarget,
  World,
} from '$lib/engine/world/types';
import { validateWorld } from '$lib/engine/world/validate';
import { valid } from '../common/format-error';
import { Ids } from '../common/ids';
import { compact, unlessEmpty } from '../common/loose';
import type { Report } from '../common/report';

type Renames = Record<string, Map<string, string>>;

/** The added items' ids, with a new one for each that is taken. */
function newIds(there: { id: string }[] = [], added: { id: string }[] = []): Map<string, string> {
  const ids = new Ids(there.map(({ id }) => id));
  return new Map(added.map(({ id }) => [id, ids.claim(id)]));
}

function retarget(effect: Effect, renames: Renames): Effect {
  const renamed = (target: SwitchTarget): SwitchTarget => {
    const [kind, id] = switchedItem(target);
    return { [kind]: renames[kind]?.get(id) ?? id } as SwitchTarget;
  };
  if ('switchOn' in effect) return { switchOn: renamed(effect.switchOn) };
  return 'switchOff' in effect ? { switchOff: renamed(effect.switchOff) } : effect;
}

function addVariables(world: World, part: World, report: Report): World['variables'] {
  const names = new Set(Object.entries(world.variables).map(([id, { name = id }]) => fold(name)));
  const added = Object.entries(part.variables).flatMap(([id, variable]) => {
    const { name = id } = variable;
    if (own(world.variables, id)) {
      report.change('Variables that the world already has are shared', name);
      return [];
    }
    return [[id, names.has(fold(name)) ? { ...variable, name: `${name} (1)` } : variable] as const];
  });
  return Object.fromEntries(added);
}

/** A root that shows the world's own screen, or the chat, with the part's after it. */
function joinUi(first: CustomUi | undefined, second: CustomUi, name: string): CustomUi {
  if (!first && second.surface === 'message') return second;
  const taken = new Set(Object.keys(first?.files ?? {}).map((path) => path.split('/')[0] ?? ''));
  const folder = freeId(slug(name) || 'bundle', taken);
  const entry = `${freeId(`${folder}-root`, { has: (id) => taken.has(`${id}.tsx`) })}.tsx`;
  const shown = (ui: CustomUi, tag: string): string =>
    ui.surface === 'message'
      ? `<Chat renderBubble={(props) => <${tag} {...props} />} />`
      : `<${tag} />`;
  const from = (path: string): string => JSON.stringify(`./${path}`);
  const root = [
    ...(first ? [`import Own from ${from(first.entry ?? 'index.tsx')};`] : []),
    `import Added from ${from(`${folder}/${second.entry ?? 'index.tsx'}`)};`,
    '',
    'export default function Root() {',
    `  return <>${first ? shown(first, 'Own') : '<Chat />'}${shown(second, 'Added')}</>;`,
    '}',
    '',
  ];
  const moved = Object.entries(second.files).map(([path, code]) => [`${folder}/${path}`, code]);
  return {
    entry,
    files: { ...first?.files, ...Object.fromEntries(moved), [entry]: root.join('\n') },
  };
}

const fingerprint = ({ text, keys }: Entry): string => JSON.stringify([text, keys]);

export function addToWorld(world: World, part: World, report: Report): World {
  // A book often arrives twice: inside its card, and as a file.
  const known = new Map(world.entries.map((entry) => [fingerprint(entry), entry.id]));
  const fresh = part.entries.filter((entry) => !known.has(fingerprint(entry)));
  const renames = {
    entry: newIds(world.entries, fresh),
    behavior: newIds(world.behaviors, part.behaviors),
    group: newIds(world.groups, part.groups),
    opening: newIds(world.openings, part.openings),
  };
  for (const entry of part.entries) {
    const id = known.get(fingerprint(entry));
    if (id === undefined) continue;
    renames.entry.set(entry.id, id);
    report.change('Entries that the world already has were not added again', entry.name ?? id);
  }
  const grouped = <T extends { group?: string }>(item: T): T =>
    item.group ? { ...item, group: renames.group.get(item.group) ?? item.group } : item;
  const placed = <T extends { id: string }>(items: T[] = [], ids: Map<string, string>): T[] =>
    items.map((item) => ({ ...item, id: ids.get(item.id) ?? item.id }));

  // The book's entries may bring each other in. The world's own go on as they did.
  const recursion = world.settings?.recursion || part.settings?.recursion;
  const shielded = (entry: Entry): Entry =>
    recursion && !world.settings?.recursion && entry.keys
      ? { ...entry, spreads: false, matchIn: entry.matchIn ?? 'story' }
      : entry;
  const { scanDepth } = part.settings ?? {};
  const scanning = (entry: Entry): Entry =>
    entry.keys && scanDepth !== world.settings?.scanDepth
      ? compact({ scanDepth, ...entry })
      : entry;
  const variables = Object.entries(addVariables(world, part, report));
  const tracks = part.audio?.tracks.filter(
    ({ id }) => !world.audio?.tracks.some((it) => it.id === id),
  );
  const behaviors = placed(part.behaviors, renames.behavior).map((behavior) => ({
    ...grouped(behavior),
    then: behavior.then.map((effect) => retarget(effect, renames)),
  }));
  const isKnown = ({ find, replace }: Rewrite): boolean =>
    world.rewrites?.some((it) => it.find === find && it.replace === replace) ?? false;
  const rewrites = part.rewrites?.filter((it) => !isKnown(it));
  // A book that brings a world its only values also says how they are taught and shown.
  const { lesson, showState, pairs } =
    (!Object.keys(world.variables).length && part.settings) || {};
  const joined = compact({
    ...world,
    settings: unlessEmpty(compact({ lesson, showState, pairs, ...world.settings, recursion })),
    rewrites: unlessEmpty([
      ...(world.rewrites ?? []),
      ...placed(rewrites, newIds(world.rewrites, rewrites)),
    ]),
    openings: [...world.openings, ...placed(part.openings, renames.opening)],
    entries: [
      ...world.entries.map(shielded),
      ...placed(fresh, renames.entry).map(grouped).map(scanning),
    ],
    groups: unlessEmpty([...(world.groups ?? []), ...placed(part.groups, renames.group)]),
    variables: {
      ...world.variables,
      ...Object.fromEntries(variables.map(([id, it]) => [id, grouped(it)])),
    },
    behaviors: [...world.behaviors, ...behaviors],
    audio: tracks
      ? { ...world.audio, tracks: [...(world.audio?.tracks ?? []), ...tracks] }
      : world.audio,
    ui: part.ui ? joinUi(world.ui, part.ui, part.name) : world.ui,
  });
  return valid(validateWorld(joined), 'world');
}
