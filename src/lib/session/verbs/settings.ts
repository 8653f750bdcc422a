// What belongs to the story as a whole, and so makes no node and survives Undo.
import type { Story, StoryRule } from '$lib/engine/story/story';
import type { Persona, World } from '$lib/engine/world/types';
import type { OpenStory } from '../core/open-story';
import { lacksTexts, prepareTexts } from '../core/texts';
import { renewOpening } from './open';

export type StorySettings = Pick<
  Story,
  | 'name'
  | 'rules'
  | 'addOns'
  | 'model'
  | 'tracking'
  | 'retelling'
  | 'summaries'
  | 'pins'
  | 'noteEdits'
  | 'pinnedNotes'
  | 'attachedLore'
  | 'note'
  | 'replyLength'
>;

export function change(open: OpenStory, settings: Partial<StorySettings>): Promise<void> {
  return open.update(settings.name ? { ...settings, isAutoNamed: undefined } : settings);
}

export async function choosePersona(
  open: OpenStory,
  personaId: string | undefined,
  persona: Persona | undefined,
): Promise<void> {
  open.persona = persona;
  await open.update({ personaId });
  await renewOpening(open);
}

export async function sharePersona(open: OpenStory, isShared: boolean): Promise<void> {
  if (isShared === open.isPersonaShared) return;
  open.isPersonaShared = isShared;
  if (open.isFollowing) return;
  if (lacksTexts(open)) await prepareTexts(open);
  await renewOpening(open);
}

/** Between two moves, the story goes on in this world. Before the first, its opening follows. */
export async function changeWorld(open: OpenStory, world: World): Promise<void> {
  if (world === open.world) return;
  refresh(open, { world });
  if (open.isFollowing) return;
  if (lacksTexts(open)) await prepareTexts(open);
  await renewOpening(open);
}

/** The story follows its world, its persona and its rules as they are edited elsewhere. */
export function refresh(
  open: OpenStory,
  now: { world?: World; persona?: Persona; rules?: StoryRule[] },
): void {
  Object.assign(open, now);
  if (now.world) open.stand(open.head?.id ?? null);
  open.emit({ type: 'change' });
}
