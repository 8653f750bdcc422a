// SillyTavern's settings.json also holds proxy passwords, so only what is named here leaves this file.
import { isTable, type Json, type JsonTable } from '$lib/base/json';
import { FormatError } from '../common/format-error';
import { asText, Loose } from '../common/loose';
import { decodeText } from '../containers/bytes';
import { parseJson } from '../containers/json-text';

export interface FolderSettings {
  /** In the shape of its backup of personas. */
  personas: { personas: JsonTable; persona_descriptions: JsonTable };
  /** The lorebooks that are on in every chat. */
  globalBooks: string[];
  /** A card's further lorebooks, by its file's title. */
  extraBooks: Map<string, string[]>;
  /** By a card's file name, or a group's id. */
  tags: Map<string, string[]>;
  regexScripts: Json[];
  /** The names of the presets that are selected. */
  presets: string[];
}

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

/** Not `Loose.words`, as a name may have a comma in it. */
export const namesIn = (value: Json | undefined): string[] =>
  listOf(value).flatMap((item) => asText(item)?.normalize('NFC') || []);

export function settingsFrom(data: JsonTable): FolderSettings {
  const all = new Loose(data);
  const user = all.part('power_user');
  const lore = ('world_info_settings' in data ? all.part('world_info_settings') : all).part(
    'world_info',
  );
  const tagNames = new Map(all.items('tags').map((tag) => [tag.word('id'), tag.word('name')]));
  const api = all.word('main_api');
  return {
    personas: {
      personas: user.part('personas').data,
      persona_descriptions: user.part('persona_descriptions').data,
    },
    globalBooks: namesIn(lore.peek('globalSelect')),
    extraBooks: new Map(
      lore.items('charLore').map((it) => [it.word('name') ?? '', namesIn(it.peek('extraBooks'))]),
    ),
    tags: new Map(
      Object.entries(all.part('tag_map').data).map(([owner, ids]) => [
        owner,
        namesIn(ids).flatMap((id) => tagNames.get(id) ?? []),
      ]),
    ),
    regexScripts: listOf(all.part('extension_settings').peek('regex')),
    presets: [
      api === 'textgenerationwebui' && all.part('textgenerationwebui_settings').word('preset'),
      api === 'kobold' &&
        (all.part('kai_settings').word('preset_settings') ?? all.word('preset_settings')),
      api !== 'openai' && user.part('sysprompt').word('name'),
    ].flatMap((name) => name || []),
  };
}

/** The parser's own message is left out, as it may quote the file. */
export function readSettings(bytes: Uint8Array): FolderSettings {
  try {
    const data = parseJson(decodeText(bytes));
    if (isTable(data)) return settingsFrom(data);
  } catch {
    // Said below.
  }
  throw new FormatError(
    'It is damaged, so the personas, tags and links to further lorebooks that it holds were not imported.',
  );
}
