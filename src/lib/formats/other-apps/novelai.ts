// NovelAI's scenarios and stories: a prompt, a memory, an author's note and a lorebook.
import type { JsonTable } from '$lib/base/json';
import { readChat } from '../chat/read-chat';
import { Loose, over } from '../common/loose';
import type { Imported, ImportedWorld } from '../items/imported';
import type { DataSource } from '../items/source';
import { findBook } from '../tavern/book-shapes';
import { readCard } from '../tavern/read-card';
import { paragraphsOf, type Paragraph } from './novelai-document';

/** A story is one long text there. Here it is cut into passages of about a reply's length. */
const PASSAGE_LENGTH = 1500;
/** `${order#id[default]title:description}`, of which only the id is needed. */
const PLACEHOLDER = /\$\{(?:\d+#)?([^{}[\]\n]+)(?:\[([^\]{}]*)\][^{}]*)?\}/g;

/** Nobody is asked for a placeholder, so each takes its default, or reads as a blank to fill in. */
function filled(texts: JsonTable, scenario: Loose, names: Set<string>): JsonTable {
  const defaults = new Map(
    scenario.items('placeholders').map((it) => [it.word('key'), it.text('defaultValue')]),
  );
  const all = JSON.stringify(texts);
  for (const [, id = '', given] of all.matchAll(PLACEHOLDER)) {
    if (given) defaults.set(id, JSON.parse(`"${given}"`) as string);
  }
  const fill = (_: string, id: string): string => {
    names.add(id);
    return defaults.get(id) ?? (/^(your |character.?)?name$/i.test(id) ? '{{user}}' : `(${id})`);
  };
  return JSON.parse(all, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(PLACEHOLDER, fill) : value,
  ) as JsonTable;
}

function worldOf(about: Loose, content: Loose, opening: string, title: string): ImportedWorld {
  const [memory, note] = content.items('context').map((item) => item.text('text'));
  const card = over(
    {},
    {
      name: about.word('title'),
      creator_notes: about.text('description'),
      creator: about.word('author'),
      tags: about.words('tags'),
      // It has no character for the model to play.
      system_prompt: '{{original}}',
      first_mes: opening,
      scenario: memory,
      extensions: over({}, { depth_prompt: note && { prompt: note, depth: 1 } }),
      character_book: findBook({ lorebookVersion: 1, ...content.part('lorebook').data })?.data,
    },
  );
  const placeholders = new Set<string>();
  const item = readCard({ data: filled(card, content, placeholders) }, title);
  for (const id of placeholders) item.report.change('Placeholders have their defaults', id);
  if (content.items('ephemeralContext').length) item.report.drop('Ephemeral context');
  if (content.items('userScripts').length) item.report.drop('Scripts');
  if (content.peek('settings')) item.report.drop('Settings for NovelAI’s own models');
  return item;
}

function passagesOf(paragraphs: Paragraph[]): Paragraph[] {
  const passages: Paragraph[] = [];
  for (const paragraph of paragraphs.filter(({ text }) => text.trim())) {
    const last = passages.at(-1);
    if (last?.byPlayer === paragraph.byPlayer && last.text.length < PASSAGE_LENGTH) {
      last.text += `\n\n${paragraph.text}`;
    } else passages.push({ ...paragraph });
  }
  return passages;
}

export async function readNovelAi({ table, title }: DataSource): Promise<Imported[] | undefined> {
  const file = new Loose(table);
  if ('scenarioVersion' in table) {
    return [
      { ...worldOf(file, file, file.text('prompt') ?? '', title), format: 'NovelAI scenario' },
    ];
  }
  if (!('storyContainerVersion' in table)) return undefined;
  const content = file.part('content');
  const passages = passagesOf(await paragraphsOf(content));
  const format = 'NovelAI story';
  const item = worldOf(file.part('metadata'), content, passages[0]?.text ?? '', title);
  if (passages.length < 2) return [{ ...item, format }];
  const { name } = item.world;
  const lines = passages.map(({ text, byPlayer }) => ({ mes: text, is_user: byPlayer }));
  const chat = readChat([{ character_name: name }, ...lines], name);
  chat.report.drop('Its history of undone and retried text');
  return [item, chat].map((each) => ({ ...each, format }));
}
