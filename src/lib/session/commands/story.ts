import type { StoryRunner } from '../core/open-story';
import type { Command } from './command';
import { ruleCommands } from './rules';

/** The commands that need only the story, and so also work in a script. */
export function storyCommands(runner: StoryRunner): Command[] {
  return [
    ...ruleCommands(runner),
    {
      name: 'world attach_lore',
      help: 'Add lore to this story',
      takes: 'text',
      run: async (text) => {
        await runner.update({ attachedLore: [...(runner.story.attachedLore ?? []), text] });
        return 'The lore is attached to this story.';
      },
    },
  ];
}
