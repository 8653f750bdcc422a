// What the model may ask for. The same calls come as tool calls or inside a JSON answer.
import { z } from 'zod';
import type { JsonTable } from '$lib/base/json';
import { json, text } from '$lib/engine/world/schema/parts';
import type { Tool } from '$lib/models/model';
import { WHOLE_KINDS } from '../parts/changes';

const kind = z.enum(WHOLE_KINDS);
const id = text
  .nullish()
  .transform((given) => given?.trim() ?? '')
  .describe('Its id, a test’s name or a file’s name. Empty for world, theme, audio and ui.');
const value = json.describe('The fields, as an object. For a file, its source as text.');

export const CALLS = {
  put: z.object({ kind, id, value }).describe('Adds an item, or replaces all of it.'),
  update: z
    .object({ kind, id, value })
    .describe('Sets only the given fields of an item. A field set to null is removed.'),
  replace: z
    .object({ kind, id, find: z.string().min(1), with: z.string() })
    .describe('Replaces a passage that occurs once in a file, an entry or an opening.'),
  delete: z.object({ kind, id }).describe('Removes an item.'),
  read: z
    .object({ kind: z.enum([...WHOLE_KINDS, 'spec', 'playtest']), id })
    .describe('Shows an item, or with no id lists a kind. Also a spec topic, or a playtest turn.'),
  search: z.object({ query: text }).describe('Finds the items that hold these words.'),
};

type Calls = { [Name in keyof typeof CALLS]: { tool: Name } & z.output<(typeof CALLS)[Name]> };
export type AssistantCall = Calls[keyof Calls];
export type Lookup = Calls['read' | 'search'];
export type Edit = Exclude<AssistantCall, Lookup>;

export const isLookup = (call: AssistantCall): call is Lookup =>
  call.tool === 'read' || call.tool === 'search';

export const TOOLS: Tool[] = Object.entries(CALLS).map(([name, schema]) => {
  const { description = '', properties = {} } = z.toJSONSchema(schema, { io: 'input' });
  // Providers differ on open objects, unions and nulls, but every one takes plain text.
  const plain = Object.entries(properties).map(([key, field]) => {
    const { enum: allowed, description: note } = field as z.core.JSONSchema.JSONSchema;
    const about = key === 'value' ? 'The fields, as YAML or JSON. For a file, its source.' : note;
    return [
      key,
      { type: 'string', ...(allowed && { enum: allowed }), ...(about && { description: about }) },
    ];
  });
  const parameters = {
    type: 'object',
    properties: Object.fromEntries(plain),
    required: Object.keys(properties),
  };
  return { name, description, parameters: parameters as JsonTable };
});
