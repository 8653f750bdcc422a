// The draft as YAML. Text that does not read as a world waits, with the text that it began as.
import { equal } from '$lib/base/json';
import { worldText } from '$lib/formats/yaml/world-text';
import { readWorldYaml } from '$lib/formats/yaml/world-yaml';
import { keepVersion } from '$lib/library/worlds/versions';
import type { Edition } from '$lib/library/worlds/worlds';
import { carry } from './carry';
import type { WorldDraft } from './draft.svelte';
import { removed } from './shifts';

const WAITING = 'yaml';
const BEGUN_AS = 'yaml-base';

export const waitingYaml = ({ unfinished }: WorldDraft): string | undefined =>
  unfinished.get(WAITING);

/** The draft with its text brought up to date. */
export function asYaml({ edition: { world, source } }: WorldDraft): Required<Edition> {
  return { world, source: worldText(world, source) };
}

function begunAs(draft: WorldDraft): Edition | undefined {
  const source = draft.unfinished.get(BEGUN_AS) ?? draft.edition.source;
  const world = source === undefined ? undefined : readWorldYaml(source).value;
  return world && { world: { ...world, id: draft.world.id }, source };
}

/**
 * Takes text that was typed over `shown`. Only its own changes reach the world, so edits made
 * meanwhile stay. Returns how the text reads.
 */
export function typeYaml(
  draft: WorldDraft,
  text: string,
  shown: Required<Edition>,
): ReturnType<typeof readWorldYaml> {
  const { unfinished } = draft;
  const read = readWorldYaml(text);
  const wasWaiting = waitingYaml(draft) !== undefined;
  if (!read.value) {
    if (!wasWaiting) unfinished.set(BEGUN_AS, shown.source);
    unfinished.set(WAITING, text);
    return read;
  }
  const base = (wasWaiting && begunAs(draft)) || shown;
  const typed = { world: { ...read.value, id: draft.world.id }, source: text };
  const isBehind = base.world !== draft.world && !equal(base.world, draft.world);
  // Where both changed one value the text's stands, so the other is kept in a version.
  if (isBehind) void keepVersion(draft.id).catch(() => undefined);
  const { world, source } = isBehind || wasWaiting ? carry(base, typed, draft.edition) : typed;
  draft.apply(world, 'Edit the YAML', source);
  unfinished.remap(removed(WAITING).forward);
  return read;
}

export function discardYaml(draft: WorldDraft): void {
  draft.asOneStep('Discard the YAML', () => draft.shift(removed(WAITING)));
}
