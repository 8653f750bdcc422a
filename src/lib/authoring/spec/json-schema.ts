import { z } from 'zod';
import { FORMAT_VERSION, worldSchema } from '$lib/engine/world/schema/world';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The name that exported YAML gives for it. */
export const SCHEMA_FILE = 'taleloom.schema.json';

/** A world as it is best written. The reader also forgives slips, such as a number in quotes. */
export function worldJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(worldSchema, {
    io: 'input',
    target: 'draft-7',
    // Zod takes some preprocessed fields for optional, so each is asked instead.
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodObject)) return;
      jsonSchema.required = Object.entries<z.ZodType>(zodSchema.shape)
        .filter(([, field]) => !field.safeParse(undefined).success)
        .map(([key]) => key);
    },
  });
  const taleloom = { const: FORMAT_VERSION, description: 'The format’s version.' };
  return { title: 'A Taleloom world', ...schema, properties: { ...schema.properties, taleloom } };
}
