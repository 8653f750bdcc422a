import type { GameState } from '$lib/engine/state/game-state';
import type { StoryNode } from '$lib/engine/story/node';
import type { Draft, Story, StoryRule } from '$lib/engine/story/story';
import type { Notice } from '$lib/engine/story/trace';
import type { Persona, World } from '$lib/engine/world/types';
import type { AsideView } from './core/aside';
import type { LiveView } from './core/live-reply';
import type { OpenStory } from './core/open-story';
import type { Summariser, SummaryView } from './memory/summariser';
import { activeRules } from './rules/active';
import { canRedo, canUndo } from './verbs/move';

/** An open story at one moment. It never changes, and a part that is the same is the same object. */
export interface Snapshot {
  readonly world: World;
  readonly story: Story;
  readonly persona?: Persona;
  /** Every rule that the story could switch on. */
  readonly rules: readonly StoryRule[];
  readonly activeRules: readonly StoryRule[];
  /** False for a moment after a long story opens, while only its end has been read. */
  readonly isWhole: boolean;
  /** From the opening to the head. Until the story is whole, it starts further on. */
  readonly path: readonly StoryNode[];
  readonly head?: StoryNode;
  /** At the head, as today's world reads it. */
  readonly state: GameState;
  /** What had to be converted or reset because the world changed. */
  readonly worldNotices: readonly Notice[];
  readonly live?: LiveView;
  readonly aside?: AsideView;
  readonly draft: Readonly<Draft>;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Absent where no summaries are written, as in a playtest, and until the story is whole. */
  readonly summaries?: SummaryView;
  /** The interpreter for rewrites and templates has loaded. */
  readonly hasTexts: boolean;
  /** Another tab writes the story. */
  readonly isFollowing: boolean;
  /** Why the latest changes are not saved. */
  readonly saveError?: unknown;
}

/** The parts that change many times a second. */
export const quickParts = ({
  live,
  aside,
  draft,
}: OpenStory): Pick<Snapshot, 'live' | 'aside' | 'draft'> => ({
  live: live?.view,
  aside: aside?.view,
  draft,
});

export function snapshotOf(open: OpenStory, summariser?: Summariser): Snapshot {
  const { world, story, persona, rules, path, head, state, worldNotices, isFollowing } = open;
  return {
    ...{ world, story, persona, rules, path, head, state, worldNotices, isFollowing },
    ...quickParts(open),
    isWhole: !open.rest,
    activeRules: activeRules(open),
    hasTexts: Boolean(open.texts),
    canUndo: canUndo(open),
    canRedo: canRedo(open),
    summaries: open.rest ? undefined : summariser?.view,
    saveError: open.saver.error,
  };
}
