import { parseArgs } from 'node:util';
import { worldJsonSchema } from '$lib/authoring/spec/json-schema';
import { WORLD_SPEC } from '$lib/authoring/spec/world-spec';

export async function spec(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { schema: { type: 'boolean' } } });
  console.log(values.schema ? JSON.stringify(worldJsonSchema(), null, 2) : WORLD_SPEC.trimEnd());
  return 0;
}
