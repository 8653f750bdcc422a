import { without } from '$lib/base/json';
import type { Entry, World } from '$lib/engine/world/types';
import { FormatError } from '../common/format-error';
import { asNumber, compact, keptFor, Loose, unlessEmpty } from '../common/loose';
import { Report } from '../common/report';
import { isInitVar } from '../mvu/initvar';
import { cardPortrait } from './card-assets';
import { SCANNED, TAVERN } from './card-parts';
import { asGame } from './game';
import { cameFromTavern, isFormerCard, wasCard } from './former';

function upgradeEntry(entry: Entry, isMvu: boolean): Entry {
  if (!entry.keys || entry.looseWords) return entry;
  const kept = new Loose(keptFor(TAVERN, entry)).part('extensions');
  const waits = entry.matchIn === 'entries';
  return compact({
    ...(waits ? (without(entry, 'matchIn') as Entry) : entry),
    looseWords: true,
    scanNames: !isMvu || undefined,
    scanAlso: unlessEmpty(
      Object.entries(SCANNED).flatMap(([field, id]) => (kept.flag(field) ? id : [])),
    ),
    level: waits ? (asNumber(kept.peek('delay_until_recursion')) ?? 1) : undefined,
  });
}

/**
 * Gives a card or lorebook of format 1 what an import gives today, from what it kept of its file.
 * Its ids stay, so its stories go on. Any other world comes back as it is.
 */
export function upgradeCard(world: World): World {
  if (!isFormerCard(world)) return world;
  const isCard = wasCard(world);
  const isMvu = world.entries.some(({ name }) => isInitVar(name));
  const entries = world.entries.map((entry) =>
    cameFromTavern(entry) || (isCard && entry.order !== undefined)
      ? upgradeEntry(entry, isMvu)
      : entry,
  );
  const { cover, character = world.name } = world;
  const face = isCard &&
    cover &&
    !world.portraits && { portraits: [cardPortrait(character, cover)] };
  try {
    return asGame({ ...world, ...face, entries }, 'world', new Report());
  } catch (error) {
    // What it would gain takes it past a limit, so it plays on as it did.
    if (error instanceof FormatError) return world;
    throw error;
  }
}
