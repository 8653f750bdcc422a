import { describe, expect, test } from 'vitest';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import hookTypes from '$lib/sandbox/api.ts?raw';
import { compileUi } from '$lib/sandbox/compile';
import { runWorldTests } from '../tests/world-tests';
import { parse } from 'yaml';
import { FUNCTION_NAMES } from '$lib/engine/expression/functions';
import { lintWorld } from '../lint/lint';
import { BUILT_IN_MACROS } from '$lib/engine/macros/built-in';
import { effectSchema, triggerSchema } from '$lib/engine/world/schema/behavior';
import { stepSchema } from '$lib/engine/world/schema/script';
import { worldJsonSchema } from './json-schema';
import { SPEC_TOPICS, WORLD_SPEC } from './world-spec';
import { widgetSchema } from '$lib/engine/world/schema/widget';

const worlds = [...WORLD_SPEC.matchAll(/^```yaml\n(taleloom: 1\nname: (.*?)\n.*?)^```/gms)].map(
  ([, yaml = '', name]) => ({ yaml, name }),
);

/** The code in the first column of the table that has this heading. */
function firstColumn(topic: string, heading: string) {
  const rows =
    topic
      .slice(topic.indexOf(`| ${heading} |`))
      .split('\n\n')[0]
      ?.split('\n')
      .slice(2) ?? [];
  const samples = rows.flatMap((row) => row.split(' | ')[0]?.match(/(?<=(?:\| |, )`)[^`]+/g) ?? []);
  expect(samples.length).toBeGreaterThan(4);
  return samples;
}

describe('the World Spec', () => {
  test('has four complete worlds', () => expect(worlds).toHaveLength(4));

  test.each(worlds)(
    '$name has no problem, and its tests take every action and fire every behavior',
    async ({ yaml }) => {
      const { value: world, problems } = readWorldYaml(yaml);
      expect(problems).toEqual([]);
      if (!world) return;
      expect(lintWorld(world)).toEqual([]);
      const { tests, unreached } = await runWorldTests(world);
      expect(tests.length).toBeGreaterThan(0);
      expect(tests.flatMap(({ failures }) => failures)).toEqual([]);
      expect(unreached.filter(({ kind }) => kind !== 'entry')).toEqual([]);
      if (world.ui) expect(compileUi(world.ui).problems).toEqual([]);
    },
  );

  test.each([
    ['behaviors', '`when`', triggerSchema],
    ['behaviors', 'Effect', effectSchema],
    ['presentation', 'Widget', widgetSchema],
    ['tests', 'Step', stepSchema],
  ] as const)('the samples in %s under %s fit the schema', (topic, heading, schema) => {
    const wrong = firstColumn(SPEC_TOPICS[topic], heading).filter(
      (sample) => !schema.safeParse(parse(sample)).success,
    );
    expect(wrong).toEqual([]);
  });

  test('names every function and macro', () => {
    for (const name of FUNCTION_NAMES) expect(SPEC_TOPICS.expressions).toContain(`\`${name}(`);
    for (const name of Object.keys(BUILT_IN_MACROS))
      expect(WORLD_SPEC.toLowerCase()).toContain(`{{${name}`);
  });

  test('names only members that the hook has', () => {
    for (const sample of firstColumn(SPEC_TOPICS.ui, 'Member'))
      expect(hookTypes).toMatch(new RegExp(`^  ${/^\w+/.exec(sample)?.[0]}[(:]`, 'm'));
  });

  test('lists every key of the schema', () => {
    const keys = new Set<string>();
    JSON.stringify(worldJsonSchema(), (key, value) => {
      if (key === 'properties') for (const name of Object.keys(value)) keys.add(name);
      return value;
    });
    expect(keys.size).toBeGreaterThan(100);
    expect([...keys].filter((key) => !SPEC_TOPICS.fields.includes(`\`${key}\` (`))).toEqual([]);
  });

  test('its JSON Schema requires what the reader requires', () => {
    expect(worldJsonSchema()).toMatchObject({
      required: ['taleloom', 'name'],
      additionalProperties: false,
      properties: { behaviors: { items: { required: ['when'] } } },
    });
  });
});
