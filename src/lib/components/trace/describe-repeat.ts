import { entryIndex } from '$lib/engine/lore/entry-index';
import type { PromptRecord } from '$lib/engine/story/trace';
import type { World } from '$lib/engine/world/types';

const CAUSES: Record<string, string> = {
  trim: 'the earliest turns were trimmed',
  summary: 'the summary changed',
  pins: 'the pinned facts changed',
  history: 'an earlier turn was edited, undone or redone',
  cast: 'the cast changed',
  knows: 'what the speaker knows changed',
  persona: 'the persona changed',
  rule: 'the rules changed',
  narrator: 'the narrator’s instructions changed',
  'behavior rules': 'the variables shown to the model changed',
  lesson: 'what the model may change is different',
};

function entryCause(world: World, id: string): string {
  const entry = entryIndex(world.entries).byId.get(id);
  const name = `the entry “${entry?.name ?? id}”`;
  if (entry?.depth) return `${name} moves through the history with its depth`;
  const macros = new Set(entry?.text.match(/\{\{(?!user\b|char\b)[^{}:]{1,40}/gi));
  const named = [...macros].slice(0, 3).map((start) => `${start}}}`);
  return `${name} came, went or changed${named.length ? `. It uses ${named.join(', ')}` : ''}`;
}

/** Why a prompt repeated no more of the last one than it did. */
export function describeRepeat(
  world: World,
  { brokenBy }: NonNullable<PromptRecord['repeat']>,
): string {
  if (!brokenBy) return 'Only the new turn differs, so a provider can charge less for the rest.';
  const { origin, id = '' } = brokenBy;
  return `The repeat ended early because ${CAUSES[origin] ?? entryCause(world, id)}.`;
}
