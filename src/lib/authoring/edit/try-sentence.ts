import { selectLore } from '$lib/engine/lore/select';
import { Step } from '$lib/engine/step/step';
import { openingsOf, openStory } from '$lib/engine/moves/open';
import type { EntryRecord } from '$lib/engine/story/trace';
import type { World } from '$lib/engine/world/types';

/** The keyed entries that these words would bring in at the start of a story, with room for all. */
export function entriesBroughtBy(world: World, said: string): EntryRecord[] {
  const scene = { world, path: [], now: 0, said };
  const step = new Step(scene, openStory(scene, { opening: openingsOf(world)[0].id }).state);
  const { records } = selectLore(step, { wanted: Infinity, room: Infinity });
  return records.filter(({ key }) => key !== undefined);
}
