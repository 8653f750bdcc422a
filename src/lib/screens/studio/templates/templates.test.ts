import { expect, it } from 'vitest';
import { lintWorld } from '$lib/authoring/lint/lint';
import type { World } from '$lib/engine/world/types';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { runWorldTests } from '$lib/authoring/tests/world-tests';
import { TEMPLATES } from './templates';

it.each(TEMPLATES)('$name has no problem, and passes its own tests', async ({ source }) => {
  const { value, problems } = readWorldYaml(source);
  expect([...problems, ...lintWorld(value as World)]).toEqual([]);
  const { tests } = await runWorldTests(value as World);
  expect(tests.flatMap(({ failures }) => failures)).toEqual([]);
});
