import type { Session } from '../session';
import type { Command } from './command';
import { ruleCommands } from './rules';

/** The commands that need only the story, and so also work in a script. */
export function storyCommands(session: Session): Command[] {
  return [
    ...ruleCommands(session),
    {
      name: 'world attach_lore',
      help: 'Add lore to this story',
      takes: 'text',
      run: async (text) => {
        await session.change({
          attachedLore: [...(session.snapshot.story.attachedLore ?? []), text],
        });
        return 'The lore is attached to this story.';
      },
    },
  ];
}
