import type { StoryNode } from '$lib/engine/story/node';
import type { Story, StoryRule, Summary } from '$lib/engine/story/story';
import type { Persona, World } from '$lib/engine/world/types';

export interface StoryFile {
  world: World;
  story: Story;
  nodes: StoryNode[];
  summaries?: Summary[];
  persona?: Persona;
  /** The player's own rules that the story has switched on. */
  rules?: StoryRule[];
  /** What the player had typed and not sent. */
  draft?: string;
}
