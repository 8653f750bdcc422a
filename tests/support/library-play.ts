import { Session } from '../../src/lib/session/session';
import { importOne } from './files';
import type { Library } from './library';
import { saying } from './narrators';

/** Opens a story as Play does, and plays some replies in it. */
export async function playIn(library: Library, storyId: string, ...replies: string[]) {
  const session = new Session({
    ...(await library.loadOpenedStory(storyId)),
    store: library.storyStore,
  });
  if (!session.snapshot.head) await session.chooseOpening();
  for (const reply of replies) await session.send(saying(reply), 'Go on.');
  return session;
}

/** Imports one file, answering its question with the option whose label matches, or the first. */
export async function importInto(library: Library, file: unknown, label = /./) {
  const item = await importOne(file);
  const [question] = await library.questionsAbout([{ path: 'file', item }]);
  const answer = question?.options.find((option) => label.test(option.label))?.answer;
  return { ...(await new library.Importer().save(item, 'file', answer)), report: item.report };
}
