import type { Session } from '../session';
import type { Command } from './command';
import { ruleCommands } from './rules';

/** The commands that need only the story, and so also work in a script. */
export function storyCommands(session: Session): Command[] {
  return [
    ...ruleCommands(session),
    {
      name: 'note',
      help: 'Set the author’s note, or with no text, clear it',
      run: async (note) => {
        const old = session.snapshot.story.note;
        await session.change({ note: note || undefined });
        // Whoever cleared it by mistake can read here what it was.
        if (!note)
          return old
            ? `The author’s note is cleared. It was: ${old}`
            : 'There is no author’s note.';
        return 'The author’s note is set. It is sent with every turn.';
      },
    },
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
