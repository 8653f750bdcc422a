import { selectLore } from '../lore/select';
import { Step } from '../state/step';
import { openingsOf, openStory } from '../story/open';
import type { EntryRecord } from '../story/trace';
import type { World } from '../world/types';

/** The keyed entries that these words would bring in at the start of a story, with room for all. */
export function entriesBroughtBy(world: World, said: string): EntryRecord[] {
  const scene = { world, path: [], now: 0, said };
  const step = new Step(scene, openStory(scene, openingsOf(world)[0].id).state);
  const { records } = selectLore(step, { wanted: Infinity, room: Infinity });
  return records.filter(({ key }) => key !== undefined);
}
