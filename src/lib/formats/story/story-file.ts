// A story as our own file: the whole tree, with its world.
import { z } from 'zod';
import { FORBIDDEN_KEYS, type JsonTable } from '$lib/base/json';
import { emptyState } from '$lib/engine/state/game-state';
import { NOTE_KINDS } from '$lib/engine/story/codex';
import { depthsOf } from '$lib/engine/story/depths';
import { addOnSchema } from '$lib/engine/world/schema/add-on';
import { personaSchema, ruleSchema } from '$lib/engine/world/schema/script';
import { validate, validateWorld } from '$lib/engine/world/validate';
import { FormatError, valid } from '../common/format-error';
import { asNumber } from '../common/loose';
import type { StoryFile } from '../items/story';

const STORY_VERSION = 2;

export const turnFileName = (index: number): string => `turns/${index + 1}.json`;

const [text, number, table] = [z.string(), z.number(), z.record(z.string(), z.unknown())];
const records = z.array(z.looseObject({}));

/** The fields of the state, each of the same sort as in an empty one. */
const stateSchema = table.refine((state) =>
  Object.entries(emptyState()).every(([key, blank]) => isSameSort(state[key], blank)),
);
const isSameSort = (a: unknown, b: unknown): boolean =>
  typeof a === typeof b && a !== null && Array.isArray(a) === Array.isArray(b);

const stepSchema = z
  .object({
    path: z
      .array(text.refine((key) => !FORBIDDEN_KEYS.has(key)))
      .min(1)
      .max(128),
    value: z.unknown().optional(),
    splice: z.tuple([number, number, z.array(z.unknown())]).optional(),
  })
  .refine(({ path: [field, ...inner], value, splice }) => {
    const blank = Object.entries(emptyState()).find(([key]) => key === field)?.[1];
    return inner.length > 0 || blank === undefined || isSameSort(splice ? [] : value, blank);
  }, 'It does not fit a story’s state');

const wording = { text: text.optional(), raw: text.optional(), said: text.optional() };

const ids = z.array(text).optional();
const origin = { node: text, depth: number, turn: number };
const subject = { kind: z.enum(NOTE_KINDS), name: text, witnesses: ids };
const noteEdit = z.object({
  ...origin,
  ...subject,
  id: text,
  topic: text.optional(),
  text,
  isPast: z.literal(true).optional(),
});
const facts = z.array(z.object({ ...origin, topic: text, text }));

const summarySchema = z.looseObject({
  ...{ storyId: text, lastNode: text, text },
  parts: z.array(z.object({ text, witnesses: ids })).optional(),
  notes: z.array(z.object({ ...subject, aliases: z.array(text), facts })).optional(),
});

const nodeSchema = z.looseObject({
  id: text,
  parent: text.nullable(),
  at: number,
  text,
  input: z.discriminatedUnion('kind', [
    z.looseObject({ kind: z.literal('opening'), opening: text }),
    z.looseObject({ kind: z.literal('reply'), said: text, raw: text, speaker: text.optional() }),
    z.looseObject({ kind: z.literal('action'), action: z.union([text, table]) }),
    z.looseObject({ kind: z.literal('correction'), writes: records }),
  ]),
  witnesses: ids,
  patch: z.array(stepSchema),
  snapshot: stateSchema.optional(),
  checkpoint: z.object({ root: text, patch: z.array(stepSchema) }).optional(),
  revisions: z.array(z.looseObject({ id: text, at: number, head: text, ...wording })).optional(),
  original: z.object({ ...wording, text }).optional(),
  trace: z.looseObject({
    writes: records,
    fired: records,
    notices: records,
    faults: z.array(text),
  }),
});

/** Format 1 knew a rule only by its slug. */
const storyRuleSchema = z.looseObject({ uid: text.optional() }).transform(({ uid, ...rest }) => {
  const rule = valid(validate(ruleSchema, rest), 'story');
  return { ...rule, uid: uid ?? rule.id };
});

const fileSchema = z.object({
  story: z.looseObject({
    ...{ id: text, worldId: text, name: text, preview: text, seed: z.union([number, text]) },
    ...{ head: text.nullable(), createdAt: number, updatedAt: number, turn: number },
    isAutoNamed: z.literal(true).optional(),
    rules: z.array(text),
    addOns: z.array(addOnSchema).optional(),
    trail: z.array(text).optional(),
    kept: table.optional(),
    pins: z.array(text).optional(),
    noteEdits: z.array(noteEdit).optional(),
    pinnedNotes: ids,
    attachedLore: z.array(text).optional(),
  }),
  nodes: z.array(nodeSchema),
  summaries: z.array(summarySchema).optional(),
  persona: personaSchema.optional(),
  rules: z.array(storyRuleSchema).optional(),
  draft: text.optional(),
});

export function readStoryFile(data: JsonTable): StoryFile {
  if ((asNumber(data.taleloomStory) ?? 0) > STORY_VERSION) {
    throw new FormatError(
      'This story is from a newer Taleloom. Update the app to open it.',
      'story',
    );
  }
  const world = valid(validateWorld(data.world), 'story');
  const { world: checkedApart, ...rest } = data;
  const file = valid(validate(fileSchema, rest), 'story') as unknown as Omit<StoryFile, 'world'>;
  // Every node must hang from an opening, which also rules out a loop.
  const depths = depthsOf(file.nodes);
  const { head } = file.story;
  if (depths.size !== file.nodes.length || (head !== null && !depths.has(head))) {
    throw new FormatError(
      'Some of its turns are missing or out of place, so it is damaged.',
      'story',
    );
  }
  const nodes = file.nodes.map((node) => ({ ...node, depth: depths.get(node.id) ?? 0 }));
  return { world, ...file, nodes };
}

/** The model and the persona's id name things on one device, so they stay behind. */
export function storyData({ story: { model, personaId, ...story }, ...rest }: StoryFile): object {
  return { taleloomStory: STORY_VERSION, story, ...rest };
}
