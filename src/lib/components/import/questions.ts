// What an import must ask before it saves anything.
import { equal } from '$lib/base/json';
import { fold } from '$lib/base/text';
import { isWorld, type Imported, type ImportedWorld } from '$lib/formats/items/imported';
import { asText, keptFor, Loose } from '$lib/formats/common/loose';
import type { FileResult } from '$lib/formats/read-files';
import { TAVERN } from '$lib/formats/tavern/card-parts';
import { db } from '$lib/storage/database';
import { counted } from '$lib/ui/format';
import { openWorld } from '$lib/library/worlds/bundled';
import { readShelf, type ShelfWorld } from '$lib/library/worlds/shelf';

/** A world in the library, by its id, or one of the same import. */
export type Target = { into: string | ImportedWorld };
export type Answer = 'new' | 'update' | 'player' | 'narrator' | Target;

export interface Option {
  label: string;
  answer: Answer;
}

export interface Question {
  text: string;
  /** The first is the default. */
  options: Option[];
}

interface Known {
  shelf: ShelfWorld[];
  binned: Set<string>;
  arriving: ImportedWorld[];
}

/** Every world that something could go into. Those that `fits` picks come back apart. */
function targets(
  { shelf, arriving }: Known,
  label: (name: string) => string,
  fits: (name: string, arrival?: ImportedWorld) => boolean,
): [likely: Option[], others: Option[]] {
  const all = [
    ...arriving.map((into) => ({ name: into.world.name, into, arrival: into })),
    ...shelf.map(({ name, id: into }) => ({ name, into, arrival: undefined })),
  ];
  const optionsWhere = (wanted: boolean): Option[] =>
    all
      .filter(({ name, arrival }) => fits(name, arrival) === wanted)
      .map(({ name, into }) => ({ label: label(name), answer: { into } }));
  return [optionsWhere(true), optionsWhere(false)];
}

function aboutWorld(item: ImportedWorld, known: Known): Question {
  const there = known.shelf.find(({ id }) => id === item.world.id);
  const stories = there?.stories.length
    ? `, and keep its ${counted(there.stories.length, 'story', 'stories')}`
    : '';
  const isBinned = known.binned.has(item.world.id);
  const label = isBinned ? 'Update it, and bring it back from the bin' : `Update it${stories}`;
  const update: Option[] = there || isBinned ? [{ label, answer: 'update' }] : [];
  if (!item.part) {
    const text = isBinned ? 'This world is in the bin.' : 'This world is already here.';
    return { text, options: [{ label: 'Import a copy', answer: 'new' }, ...update] };
  }
  const namesThisBook = (_: string, arrival?: ImportedWorld): boolean =>
    asText(new Loose(keptFor(TAVERN, arrival?.world)).part('extensions').peek('world')) ===
    item.world.name;
  const [likely, others] = targets(known, (name) => `Add it to ${name}`, namesThisBook);
  const alone: Option = { label: 'Make it a new world', answer: 'new' };
  return { text: 'Where should it go?', options: [...likely, alone, ...update, ...others] };
}

async function about(item: Imported, known: Known): Promise<Question | undefined> {
  if (isWorld(item)) return aboutWorld(item, known);
  if (item.kind === 'character') {
    const options: Option[] = [
      { label: 'I do: it is my persona', answer: 'player' },
      { label: 'The narrator does: make it a world', answer: 'narrator' },
    ];
    return { text: 'Who plays this character?', options };
  }
  if (item.kind === 'chat') {
    const isCharacter = (name: string): boolean => fold(name) === fold(item.chat.character ?? '');
    const [likely, others] = targets(known, String, isCharacter);
    const bare: Option = { label: 'A new world, with no card or lore', answer: 'new' };
    return { text: 'Which world is this a story of?', options: [...likely, bare, ...others] };
  }
  if (item.kind === 'rule') {
    const there = await db.rules.get(item.rule.id);
    if (!there || there.prompt === item.rule.prompt) return undefined;
    const options: Option[] = [
      { label: 'Import a copy', answer: 'new' },
      { label: 'Update it', answer: 'update' },
    ];
    return { text: 'You have another rule with this id.', options };
  }
  if (item.kind !== 'story') return undefined;
  const { world } = item.file;
  const isBinned = known.binned.has(world.id);
  if (!isBinned && !known.shelf.some(({ id }) => id === world.id)) return undefined;
  const label = isBinned ? 'The world that is in the bin' : 'The world that is here';
  const options: Option[] = [{ label, answer: { into: world.id } }];
  if (!equal((await openWorld(world.id).catch(() => undefined))?.world, world)) {
    options.unshift({ label: 'A copy of the world that it came with', answer: 'new' });
  }
  return { text: `${world.name} is here in another version. Which should it play in?`, options };
}

/** A question for each result, or none. One with a single option need not be put. */
export async function questionsAbout(results: FileResult[]): Promise<(Question | undefined)[]> {
  const arriving = results.flatMap(({ item }) => (item && isWorld(item) && !item.part ? item : []));
  const binned = new Set(await db.worldCards.filter((card) => !!card.deletedAt).primaryKeys());
  const known = { shelf: await readShelf(), binned, arriving };
  return Promise.all(results.map(({ item }) => item && about(item, known)));
}
