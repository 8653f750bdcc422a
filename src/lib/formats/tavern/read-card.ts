import { isContainer, isTable, type JsonTable } from '$lib/base/json';
import type { Entry, Opening } from '$lib/engine/world/types';
import { Ids } from '../common/ids';
import type { ImportedWorld } from '../items/imported';
import { asText, compact, extraFor, Loose, unlessEmpty } from '../common/loose';
import { NAMED_AFTER_FILE, Report } from '../common/report';
import { HOSTED, readCardMedia } from './card-assets';
import { CARD_TEXTS, DEFAULT_DEPTH, DEPTH_PROMPT, greetingId } from './card-parts';
import { BOOK_APART, PLAY_THE_CHARACTER, TAVERN } from './card-parts';
import { readBookParts } from './read-book';
import { withTavernState } from './state';
import type { Carrier } from '../items/source';
import { asGame } from './game';

const V1_MARKS = ['first_mes', 'mes_example', 'char_name', 'char_persona', 'char_greeting'];
/** What Tavern repeats beside `data`. */
const REPEATED = ['name', 'description', 'personality', 'scenario', 'first_mes', 'mes_example'];

/** Unread fields that have their own line in the report, or that no program sends to a model. */
const ACCOUNTED_FOR =
  /^(extensions|character_book|group_only_greetings|creator_notes_multilingual|creatorcomment|source|metadata|avatar|chat|json_data)$/;
/** Anything shorter is a date, a version or a setting. */
const PROSE_LENGTH = 60;

function hasCardFields(data: JsonTable): boolean {
  if (V1_MARKS.some((key) => key in data)) return true;
  if ('greeting' in data && ('context' in data || 'sampleChat' in data)) return true;
  return 'description' in data && ('personality' in data || 'scenario' in data);
}

export function isCard(data: JsonTable): boolean {
  if (/^chara_card/i.test(asText(data.spec)?.trim() ?? '')) return true;
  return hasCardFields(data) || (isTable(data.data) && hasCardFields(data.data));
}

function readTexts(card: Loose): Entry[] {
  const entries = CARD_TEXTS.flatMap(({ fields, ...entry }): Entry[] => {
    const text = card.text(...fields);
    return text ? [{ ...entry, text }] : [];
  });
  const note = card.part('extensions').part('depth_prompt');
  const text = note.text('prompt');
  if (!text) {
    note.keep('prompt');
    return entries;
  }
  const depth = note.count('depth') ?? DEFAULT_DEPTH;
  return [...entries, { id: DEPTH_PROMPT, name: 'Character’s note', text, depth }];
}

function readGreetings(card: Loose): Opening[] {
  const more = card.take('alternate_greetings');
  const alternates = isContainer(more) ? Object.values(more) : [more];
  return [card.text('first_mes', 'char_greeting', 'greeting'), ...alternates.map(asText)].flatMap(
    (text, i) => (text?.trim() ? [{ id: greetingId(i), text }] : []),
  );
}

function noteUnused(card: Loose, carrier: Carrier, report: Report): void {
  const extensions = card.part('extensions');
  for (const trigger of new Loose(extensions.peek('risuai')).items('triggerscript')) {
    report.drop('Scripts', trigger.word('comment', 'name') ?? 'unnamed');
  }
  if (carrier.files?.['module.risum']) report.drop('RisuAI’s private module', 'module.risum');
  const forGroups = card.peek('group_only_greetings');
  if (Array.isArray(forGroups) && forGroups.length) report.drop('Greetings for group chats');
  if (/^https?:/i.test(asText(card.peek('avatar')) ?? '')) report.drop(HOSTED, 'avatar');
  const book = asText(extensions.peek('world'))?.trim();
  if (book && !card.peek('character_book')) {
    report.drop(BOOK_APART, book);
  }
}

/** A character card of any version. `title` names one that has no name. */
export function readCard(data: JsonTable, title: string, carrier: Carrier = {}): ImportedWorld {
  const report = new Report();
  const file = new Loose(data);
  const [spec, inner] = [file.word('spec'), file.take('data')];
  file.take('spec_version');
  const repeated = REPEATED.map((key) => [key, file.peek(key) ?? null]);
  const given = Object.entries(new Loose(inner).data).filter(([, value]) => value !== null);
  const card = isTable(inner) ? new Loose(Object.fromEntries([...repeated, ...given])) : file;
  if (card !== file) for (const key of REPEATED) file.take(key);

  const stated = card.word('name', 'char_name');
  if (!stated) report.change(NAMED_AFTER_FILE, title);
  const name = stated ?? title;
  const nickname = card.word('nickname');
  const texts = readTexts(card);
  const ids = new Ids([...CARD_TEXTS.map(({ id }) => id), DEPTH_PROMPT]);
  const character = nickname ?? name;
  const book = readBookParts(card.part('character_book'), { ids, report });
  const media = readCardMedia(card.items('assets'), character, carrier, report);
  noteUnused(card, carrier, report);

  const world = compact({
    taleloom: 1,
    name,
    description: card.text('creator_notes') ?? file.text('creatorcomment'),
    author: card.word('creator'),
    tags: unlessEmpty(card.words('tags')) ?? unlessEmpty(file.words('tags')),
    character: nickname,
    settings: { narrator: card.text('system_prompt') ?? PLAY_THE_CHARACTER, ...book.settings },
    ...withTavernState(readGreetings(card), [...texts, ...book.entries], report),
    ...media.parts,
    extra: extraFor(TAVERN, card.rest(), {
      assets: unlessEmpty(media.unused),
      besideData: card === file ? undefined : file.rest(),
    }),
  });
  for (const [field, value] of Object.entries(card.rest() ?? {})) {
    if (ACCOUNTED_FOR.test(field) || JSON.stringify(value).length < PROSE_LENGTH) continue;
    report.drop('Fields that no card format has', field);
  }
  const version = /v(\d)/i.exec(spec ?? '')?.[1] ?? (card === file ? '1' : '2');
  return {
    kind: 'world',
    format: `Character card V${version}`,
    world: asGame(world, 'world', report),
    assets: media.assets,
    report,
  };
}
