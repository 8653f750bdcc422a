import { describe, expect, test } from 'vitest';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { playScript } from '$lib/turn/script/play-script';
import { FUNCTION_NAMES } from '../expression/functions';
import { BUILT_IN_MACROS } from '../macros/built-in';
import { WORLD_SPEC, SPEC_TOPICS } from './world-spec';

const worlds = [...WORLD_SPEC.matchAll(/^```yaml\n(taleloom: 1\n.*?)^```/gms)].map(
  ([, yaml]) => yaml,
);

describe('the World Spec', () => {
  test.each(worlds)('world %#', async (yaml) => {
    const { value, problems } = readWorldYaml(yaml);
    expect(problems).toEqual([]);
    for (const script of value?.tests ?? [])
      expect((await playScript(value!, script)).flatMap((s) => s.error ?? [])).toEqual([]);
  });
  test('names every function and macro', () => {
    for (const name of FUNCTION_NAMES) expect(SPEC_TOPICS.expressions).toContain(`\`${name}(`);
    for (const name of Object.keys(BUILT_IN_MACROS))
      expect(WORLD_SPEC.toLowerCase()).toContain(`{{${name}`);
  });
});
