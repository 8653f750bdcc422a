import { asText, extraFor, keptFor, Loose } from '$lib/formats/common/loose';
import { isWorld, type Imported } from '$lib/formats/items/imported';
import { TAVERN } from '$lib/formats/tavern/card-parts';

/** Lets go of an item's bulk, and keeps what a question or a report asks of it. False if it has none. */
export function lighten(item: Imported): boolean {
  if (isWorld(item)) {
    const { world } = item;
    const book = asText(new Loose(keptFor(TAVERN, world)).part('extensions').peek('world'));
    item.world = {
      ...world,
      ...{
        entries: [],
        openings: [],
        behaviors: [],
        variables: {},
        ui: undefined,
        carried: undefined,
      },
      rewrites: world.rewrites && [],
      extra: book ? extraFor(TAVERN, { extensions: { world: book } }) : undefined,
    };
    Object.assign(item, { assets: {}, source: undefined, locate: undefined });
  } else if (item.kind === 'chat') item.chat = { ...item.chat, messages: [] };
  else if (item.kind === 'story') item.file = { ...item.file, nodes: [], summaries: [] };
  else return false;
  return true;
}
