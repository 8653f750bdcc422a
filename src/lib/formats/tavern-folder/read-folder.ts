// A SillyTavern data folder as a list of files to read, each after those that it is linked to.
import { isTable, without, type Json, type JsonTable } from '$lib/base/json';
import { slug } from '$lib/base/text';
import { listUnder } from '$lib/base/list-under';
import { validateWorld } from '$lib/engine/world/validate';
import { FormatError, valid } from '../common/format-error';
import { Loose } from '../common/loose';
import { baseName, folderOf, MEDIA, titleOf, type PickedFile } from '../common/picked-file';
import { Report } from '../common/report';
import { decodeText } from '../containers/bytes';
import { parseJson } from '../containers/json-text';
import { isWorld, skipped, type Imported, type ImportedWorld } from '../items/imported';
import type { FolderLink } from '../items/link';
import type { Amend } from '../items/source';
import { readPersonas } from '../other-apps/personas';
import { BOOK_APART, CHAT_BOOK_APART } from '../tavern/card-parts';
import { readPreset } from '../tavern/read-preset';
import type { TavernFolder } from './find-folders';
import { namesIn, readSettings, settingsFrom, type FolderSettings } from './settings';

/** Reads a file by its content, as any other. */
export type ReadFile = (file: PickedFile, amend?: Amend) => Promise<Imported[]>;

export interface FolderFile {
  file: PickedFile;
  read(): Promise<Imported[]>;
}

const OWN_FILES = 'SillyTavern’s own files';
/** Each with what tells its packs from those of the first. */
const PRESETS: Record<string, string> = {
  'OpenAI Settings/': '',
  'TextGen Settings/': ' (text completion)',
  'KoboldAI Settings/': ' (KoboldAI)',
  'sysprompt/': '',
};

const tableIn = async (file: PickedFile): Promise<JsonTable> =>
  new Loose(parseJson(decodeText(await file.bytes()))).data;

class FolderReader {
  settings: FolderSettings = settingsFrom({});
  /** The file names of what SillyTavern came with. */
  shipped = new Set<string>();
  /** By name, each lorebook that could be read, with whether it holds a game's state. */
  readonly #books = new Map<string, boolean>();
  readonly #groupOfChat = new Map<string, string>();
  readonly #sprites = new Map<string, [path: string, file: PickedFile][]>();

  constructor(
    private readonly files: TavernFolder['files'],
    /** Tells one user's keys from another's. */
    private readonly user: string,
    private readonly readFile: ReadFile,
  ) {
    for (const [path, file] of files) {
      const name = MEDIA.test(path) && /^characters\/([^/]+)\/[^/]+$/.exec(path)?.[1];
      if (name) listUnder(this.#sprites, name, [path, file]);
    }
  }

  #linked(items: Imported[], path: string, link: Partial<FolderLink> = {}): Imported[] {
    const key = this.user + path;
    return items.map((item, i) => ({ ...item, link: { ...link, key: i ? `${key}#${i}` : key } }));
  }

  #booksNamed(names: (string | undefined)[], report?: Report): string[] {
    return [...new Set(names)].flatMap((name) => {
      if (name && this.#books.has(name)) return `${this.user}worlds/${name}.json`;
      if (name) report?.drop('Linked lorebooks that are not in the folder', name);
      return [];
    });
  }

  async book(path: string, file: PickedFile): Promise<Imported[]> {
    const name = baseName(path).replace(/\.json$/i, '');
    // SillyTavern knows a book by its file's name, whatever name it once had.
    const items = await this.readFile(file, (data) =>
      isTable(data) && 'entries' in data ? { ...data, name } : data,
    );
    const [book] = items;
    if (book && isWorld(book)) this.#books.set(name, Object.keys(book.world.variables).length > 0);
    return this.#linked(items, path);
  }

  /** A card holds a copy of its linked book, which may be stale. The file is what SillyTavern plays. */
  async #withLinkedBook(card: JsonTable, name: string): Promise<JsonTable> {
    const data = without(new Loose(card).part('data').data, 'character_book');
    const file = this.#books.get(name) && this.files.get(`worlds/${name}.json`);
    if (!file) return { ...card, data };
    // A card's scripts and greetings shape the state that its book starts, so they are read as one.
    const entries = Object.values(new Loose(await tableIn(file)).part('entries').data);
    return { ...card, data: { ...data, character_book: { name, entries } } };
  }

  #addFaces(card: ImportedWorld, title: string): void {
    const [portrait, ...others] = card.world.portraits ?? [];
    const sprites = this.#sprites.get(card.world.name) ?? this.#sprites.get(title);
    if (!portrait || !sprites) return;
    const faces = sprites.map(([path, file]) => {
      const mood = slug(titleOf(path)) || 'face';
      return { mood, file, path: `assets/face-${mood}${MEDIA.exec(path)?.[0].toLowerCase()}` };
    });
    const files = Object.fromEntries(faces.map(({ mood, path }) => [mood, path]));
    const portraits = [{ ...portrait, faces: { ...portrait.faces, ...files } }, ...others];
    card.world = { ...card.world, portraits };
    card.unread = Object.fromEntries(faces.map(({ path, file }) => [path, file]));
  }

  async card(path: string, file: PickedFile): Promise<Imported[]> {
    const { extraBooks, globalBooks, tags } = this.settings;
    let linked: string | undefined;
    let isFavourite: boolean | undefined;
    const items = await this.readFile(file, (data) => {
      const extensions = new Loose(data).part('data').part('extensions');
      const name = extensions.word('world')?.normalize('NFC') ?? '';
      isFavourite = extensions.flag('fav');
      if (!isTable(data) || extensions.peek('taleloom') || !this.#books.has(name)) return data;
      linked = name;
      return this.#withLinkedBook(data, name);
    });
    const [card] = items;
    const title = baseName(path).replace(/\.png$/i, '');
    if (card && isWorld(card)) this.#addFaces(card, title);
    if (linked) card?.report.retract(BOOK_APART);
    const names = [linked, ...(extraBooks.get(title) ?? []), ...globalBooks];
    const apart = names.filter((name) => name !== linked || !this.#books.get(name ?? ''));
    const books = this.#booksNamed(apart, card?.report);
    return this.#linked(items, path, { books, tags: tags.get(baseName(path)), isFavourite });
  }

  async group(path: string, file: PickedFile): Promise<Imported[]> {
    const group = new Loose(await tableIn(file));
    if (!Array.isArray(group.peek('members')))
      throw new FormatError('It is among the groups, but has no list of members.');
    const report = new Report();
    const members = namesIn(group.peek('members')).filter((avatar) => {
      const isThere = this.files.has(`characters/${avatar}`);
      if (!isThere) report.drop('Members whose card is not in the folder', avatar);
      return isThere;
    });
    for (const avatar of namesIn(group.peek('disabled_members')))
      report.change('Muted members can speak again', titleOf(avatar));
    for (const chat of [...namesIn(group.peek('chats')), group.word('chat_id') ?? ''])
      this.#groupOfChat.set(chat, path);
    const world = valid(
      validateWorld({ taleloom: 1, name: group.word('name') ?? 'Group' }),
      'world',
    );
    return this.#linked(
      [{ kind: 'world', format: 'Tavern group', world, assets: {}, report }],
      path,
      {
        members: members.map((avatar) => `${this.user}characters/${avatar}`),
        tags: this.settings.tags.get(group.word('id') ?? ''),
        isFavourite: group.flag('fav'),
      },
    );
  }

  async chat(path: string, file: PickedFile): Promise<Imported[]> {
    let metadata = new Loose({});
    const items = await this.readFile(file, (data: Json) => {
      metadata = new Loose([data].flat()[0]).part('chat_metadata');
      return data;
    });
    const [, card] = /^chats\/([^/]+)\//.exec(path) ?? [];
    const of = card ? `characters/${card}.png` : this.#groupOfChat.get(titleOf(path));
    const avatar = metadata.word('persona');
    const own = metadata.word('world_info')?.normalize('NFC');
    const { persona_descriptions: personas } = this.settings.personas;
    const books = this.#booksNamed([own, new Loose(personas).part(avatar ?? '').word('lorebook')]);
    if (own && this.#books.has(own)) items[0]?.report.retract(CHAT_BOOK_APART);
    return this.#linked(items, path, {
      of: of && this.user + of,
      persona: avatar && `${this.user}User Avatars/${avatar}`,
      books,
    });
  }

  async preset(path: string, file: PickedFile): Promise<Imported[]> {
    const suffix = PRESETS[folderOf(path)];
    const isUsed =
      folderOf(path) === 'OpenAI Settings/' || this.settings.presets.includes(titleOf(path));
    if (!isUsed && this.shipped.has(baseName(path)))
      return [skipped(OWN_FILES, 'Presets that came with SillyTavern and are not selected')];
    const items = await this.readFile(file).catch((error: unknown) => {
      // The parser's own message may quote the file, which can hold a proxy's password.
      throw error instanceof FormatError
        ? new FormatError('It is not a preset that can be read.', 'rule')
        : error;
    });
    const named = items.map((item) =>
      item.kind === 'rule' && item.pack ? { ...item, pack: item.pack + suffix } : item,
    );
    return this.#linked(named, path);
  }

  /** The personas, and the regex scripts that apply to every chat. */
  fromSettings(): Imported[] {
    const { personas, regexScripts } = this.settings;
    const avatars = Object.keys(personas.personas);
    const people = (avatars.length ? (readPersonas(personas) ?? []) : []).flatMap((item, i) => {
      const path = `User Avatars/${avatars[i]}`;
      return this.#linked([item], path, { picture: this.files.get(path) });
    });
    const asPreset = { prompts: [], prompt_order: [], extensions: { regex_scripts: regexScripts } };
    const rules = (regexScripts.length && readPreset(asPreset, 'Global regex scripts')) || [];
    return [...people, ...this.#linked(rules, 'settings.json')];
  }
}

const KINDS = [
  ['book', /^worlds\/[^/]+\.json$/i],
  ['card', /^characters\/[^/]+\.png$/i],
  ['group', /^groups\/[^/]+\.json$/i],
  ['chat', /^(chats\/[^/]+|group chats)\/[^/]+\.jsonl$/i],
  ['preset', /^((OpenAI|TextGen|KoboldAI) Settings|sysprompt)\/[^/]+\.(json|settings)$/],
] as const;

/** What is left, by folder. None of it is opened. */
function leftOut({ root, files }: TavernFolder, used: (path: string) => boolean): FolderFile[] {
  const tops = new Map(
    [...files].flatMap(([path, file]) =>
      used(path) ? [] : [[path.replace(/\/.*/, ''), file] as const],
    ),
  );
  return [...tops].map(([top, file]) => {
    const why =
      top === 'secrets.json' ? 'Its keys, which were not read' : 'What only SillyTavern uses';
    return {
      file: { ...file, path: root + top, size: 0 },
      read: async () => [skipped(OWN_FILES, why)],
    };
  });
}

/** Read them in this order. `isOnly` is false where several users' folders come together. */
export async function filesOfFolder(
  folder: TavernFolder,
  isOnly: boolean,
  readFile: ReadFile,
): Promise<FolderFile[]> {
  const { root, files } = folder;
  const handle = baseName(root.slice(0, -1));
  const reader = new FolderReader(
    files,
    isOnly || handle === 'default-user' ? '' : `${handle}/`,
    readFile,
  );
  const log = await files
    .get('content.log')
    ?.bytes()
    .then(decodeText)
    .catch(() => undefined);
  reader.shipped = new Set(log?.split(/\r?\n/).map(baseName));
  const settings = files.get('settings.json');
  const first = settings && {
    file: settings,
    async read(): Promise<Imported[]> {
      reader.settings = readSettings(await settings.bytes());
      return reader.fromSettings();
    },
  };
  const rest = KINDS.flatMap(([kind, pattern]) =>
    [...files].flatMap(([path, file]) =>
      pattern.test(path) ? { file, read: () => reader[kind](path, file) } : [],
    ),
  );
  const isUsed = (path: string): boolean =>
    KINDS.some(([, pattern]) => pattern.test(path)) ||
    /^(settings\.json$|User Avatars\/)/.test(path) ||
    (path.startsWith('characters/') && MEDIA.test(path));
  return [...(first ? [first] : []), ...rest, ...leftOut(folder, isUsed)];
}
