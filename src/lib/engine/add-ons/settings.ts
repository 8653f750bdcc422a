// A world has one set of settings. Each add-on's entries and values must still work as they did alone.
import { DEFAULT_ROUNDS } from '../behaviors/chain';
import { isKeyed } from '../lore/entry-index';
import { DEFAULT_SCAN_DEPTH } from '../lore/select';
import type { Entry, World, WorldSettings } from '../world/types';

const WIDEST_FIRST = ['all', 'changed', 'none'] as const;

export function joinedSettings(host: World, parts: World[]): WorldSettings {
  const settings = { ...host.settings };
  const all = [host, ...parts];
  const recursion = Math.max(...all.map((it) => it.settings?.recursion ?? 0));
  const rounds = Math.max(...all.map((it) => it.settings?.rounds ?? DEFAULT_ROUNDS));
  if (recursion) settings.recursion = recursion;
  if (rounds > DEFAULT_ROUNDS) settings.rounds = rounds;
  const games = all
    .filter(({ variables }) => Object.values(variables).some(({ model }) => model !== 'hidden'))
    .map((it) => it.settings ?? {});
  if (!games.length) return settings;
  return {
    ...settings,
    lesson: games.some(({ lesson }) => lesson !== false),
    showState: WIDEST_FIRST.find((mode) =>
      games.some(({ showState = 'all' }) => showState === mode),
    ),
    pairs: games.flatMap(({ pairs = [] }) => pairs),
  };
}

/** A world's entries, matched as its own settings say under those that it has joined. */
export function entriesUnder(joined: WorldSettings, { entries, settings = {} }: World): Entry[] {
  const { scanDepth = DEFAULT_SCAN_DEPTH, recursion } = settings;
  const depth = scanDepth !== (joined.scanDepth ?? DEFAULT_SCAN_DEPTH) && { scanDepth };
  const isApart = Boolean(joined.recursion) && !recursion;
  if (!depth && !isApart) return entries;
  return entries.map((entry) => {
    const kept = isKeyed(entry) ? { ...depth, ...entry } : entry;
    return isApart ? { ...kept, spreads: false, matchIn: entry.matchIn ?? 'story' } : kept;
  });
}
