import { readFileSync } from 'node:fs';
import { scratchStory } from '../../src/lib/authoring/tests/play-script';
import type { JsonTable } from '../../src/lib/base/json';
import { declaredValues } from '../../src/lib/engine/state/scope';
import type { World } from '../../src/lib/engine/world/types';
import { readWorldYaml } from '../../src/lib/formats/yaml/world-yaml';
import type { Session } from '../../src/lib/session/session';

export const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

export function worldOf(yaml: string): World {
  const { value, problems } = readWorldYaml(yaml);
  if (!value) throw new Error(JSON.stringify(problems));
  return value;
}

/** A new story, with `from` in place of those starting values. */
export function storyIn(world: World, from?: JsonTable) {
  const openings = world.openings.map((each) => ({ ...each, set: { ...each.set, ...from } }));
  return scratchStory({ ...world, openings });
}

export const valuesOf = ({ snapshot }: Session) => declaredValues(snapshot.world, snapshot.state);
