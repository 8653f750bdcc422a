import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SCHEMA_FILE } from '$lib/authoring/spec/json-schema';
import { SCHEMA_COMMENT } from '$lib/formats/yaml/world-yaml';
import { check } from './check';
import { spec } from './spec';

async function printed(command: typeof spec, ...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const code = await command(args);
  const text = log.mock.calls.join('\n');
  log.mockRestore();
  expect(code).toBe(0);
  return text;
}

test('every world that `spec` prints passes `check` with no problem', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'taleloom-spec-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const worlds = (await printed(spec)).match(/(?<=^```yaml\n)taleloom:.*?(?=^```)/gms) ?? [];
  expect(worlds.length).toBeGreaterThanOrEqual(3);
  for (const yaml of worlds) {
    const file = join(folder, 'world.yaml');
    await writeFile(file, yaml);
    expect(JSON.parse(await printed(check, file, '--json'))).toMatchObject([
      { kind: 'world', problems: [] },
    ]);
  }
});

test('`spec --schema` prints the schema that exported YAML names', async () => {
  expect(JSON.parse(await printed(spec, '--schema'))).toMatchObject({
    $schema: 'http://json-schema.org/draft-07/schema#',
    properties: { taleloom: { const: 1 } },
  });
  expect(SCHEMA_COMMENT).toContain(SCHEMA_FILE);
});
