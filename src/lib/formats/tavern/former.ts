import type { Entry, World } from '$lib/engine/world/types';
import { keptFor } from '../common/loose';
import { greetingId, PLAY_THE_CHARACTER, TAVERN } from './card-parts';

/** Kept with a card's world, to say how much of its file was understood. Format 1 left no mark. */
export const READING = { reading: 2 };

export const cameFromTavern = ({ extra }: Entry | World): boolean => extra?.[TAVERN] !== undefined;

export const wasCard = (world: World): boolean =>
  cameFromTavern(world) ||
  (world.settings?.narrator === PLAY_THE_CHARACTER && world.openings[0]?.id === greetingId(0));

/** Whether `upgradeCard` has anything to give it. Asking loads no importer. */
export const isFormerCard = (world: World): boolean =>
  !keptFor(TAVERN, world).reading &&
  (wasCard(world) || world.entries.some((it) => it.keys && !it.looseWords && cameFromTavern(it)));
