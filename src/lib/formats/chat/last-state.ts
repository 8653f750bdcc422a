import { z } from 'zod';
import '$lib/base/no-eval';
import type { Json } from '$lib/base/json';
import type { GameState } from '$lib/engine/state/game-state';

const [text, number] = [z.string(), z.number()];
const byId = <Item extends z.ZodType>(item: Item): z.ZodRecord<z.ZodString, Item> =>
  z.record(text, item);

const schema = z
  .object({
    variables: byId(z.json()),
    turn: number.int().min(0),
    opening: text,
    switches: byId(z.boolean()),
    instructions: byId(z.object({ text, turns: number.optional() })),
    context: z.array(text),
    fires: byId(z.object({ count: number, turn: number })),
    loreTimers: byId(z.object({ stickyUntil: number, restUntil: number })),
    ending: z.object({ name: text, text: text.optional() }),
    playing: byId(z.object({ volume: number.optional() })),
    background: text,
    away: z.array(text),
    muted: z.array(text),
  })
  .partial();

/** The state that one of our own exports ended in. Undefined if there is none, or it is damaged. */
export const readLastState = (data: Json | undefined): Partial<GameState> | undefined =>
  schema.safeParse(data).data;
