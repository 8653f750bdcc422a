import { isTable, type Json, type JsonTable } from '$lib/base/json';
import { fold } from '$lib/base/text';
import type { ChatMessage } from '../items/chat';
import type { ImportedChat } from '../items/imported';
import { asText, Loose, unlessEmpty } from '../common/loose';
import { Report } from '../common/report';
import { CHAT_BOOK_APART } from '../tavern/card-parts';
import { readDate } from './dates';
import { plainState } from '../mvu/initvar';
import { readLastState } from './last-state';

const HEADER_MARKS = ['user_name', 'character_name', 'character_names', 'chat_metadata'];

const HEADER_FIELDS = /^(user_name|character_names?|create_date|notes)/;
const ATTACHMENTS = ['image', 'media', 'file', 'files'];

export function isChat(data: Json): boolean {
  const [first, second] = Array.isArray(data) ? data : [data];
  const isMessage = (line?: Json): boolean => isTable(line) && 'mes' in line && !('label' in line);
  if (isMessage(first) || isMessage(second)) return true;
  // A header alone is a chat with no messages, unless it has the texts of some other file.
  const isBare = isTable(first) && Object.keys(first).every((key) => HEADER_FIELDS.test(key));
  const hasMark = isTable(first) && HEADER_MARKS.some((key) => key in first);
  return hasMark && (isBare || 'chat_metadata' in first || (isTable(second) && 'swipes' in second));
}

/** Chub wraps each text as `{message}`. */
const unwrap = (value: Json | undefined): string =>
  asText(isTable(value) ? value.message : value) ?? '';

/** The character who speaks a message, unless it is the player's, hidden or narration. */
function speakerOf(line: Loose): string | undefined {
  const isAside = line.flag('is_system') || line.part('extra').choice('type') === 'narrator';
  return line.flag('is_user') || isAside ? undefined : line.word('name');
}

function readMessage(line: Loose): ChatMessage {
  const ours = line.part('extra').part('taleloom');
  const witnesses = ours.peek('witnesses');
  const given = line.peek('swipes');
  const texts = Array.isArray(given) && given.length ? given.map(unwrap) : [''];
  const chosen = line.count('swipe_id', texts.length - 1) ?? 0;
  texts[chosen] = unwrap(line.peek('mes')) || (texts[chosen] ?? '');
  const itemOf = (key: string, i: number): Loose =>
    new Loose(Object.values(line.peek(key) ?? {})[i]);
  const swipes = texts.map((text, i) => {
    const state = itemOf('variables', i).peek('stat_data');
    const extra = (i === chosen ? line : itemOf('swipe_info', i)).part('extra');
    const values = isTable(state) ? (plainState(state) as JsonTable) : undefined;
    return { text, values, thinking: extra.text('reasoning') };
  });
  return {
    byPlayer: line.flag('is_user') ?? false,
    speaker: speakerOf(line),
    witnesses: Array.isArray(witnesses)
      ? witnesses.flatMap((name) => asText(name) ?? [])
      : undefined,
    whisper: ours.flag('whisper') || undefined,
    hidden: line.flag('is_system') ?? false,
    at: readDate(line.peek('send_date')),
    swipes,
    chosen,
  };
}

/** A Tavern chat, from its lines. */
export function readChat(data: Json, title: string): ImportedChat {
  const report = new Report();
  const all = (Array.isArray(data) ? data : [data]).map((line) => new Loose(line, report));
  const isMessage = ({ data: line }: Loose): boolean => 'mes' in line || 'swipes' in line;
  const header = all[0] && !isMessage(all[0]) ? all[0] : new Loose({});
  const lines = all.filter(isMessage);
  for (const [i, line] of all.entries()) {
    if (line !== header && !isMessage(line))
      report.drop('Lines with no message', `record ${i + 1}`);
  }
  const nameOf = (field: string, byPlayer: boolean): string | undefined => {
    const stated = header.word(field);
    if (stated && stated !== 'unused') return stated;
    if (isGroup && !byPlayer) return new Intl.ListFormat('en-GB').format(cast.toSorted());
    const spoken = lines.find((it) => !!it.flag('is_user') === byPlayer && !it.flag('is_system'));
    return spoken?.word('name');
  };
  const metadata = header.part('chat_metadata');
  const note = metadata.text('note_prompt') ?? header.text('notes');
  const book = metadata.word('world_info');
  if (book) report.drop(CHAT_BOOK_APART, book);
  if (metadata.text('scenario')) report.drop('The chat’s own scenario');
  const messages = lines.map(readMessage);
  const names = messages.flatMap(({ speaker, witnesses = [] }) =>
    [speaker ?? [], witnesses].flat(),
  );
  const cast = [...new Map(names.toReversed().map((name) => [fold(name), name])).values()].sort(
    (a, b) => names.indexOf(a) - names.indexOf(b),
  );
  const isGroup = cast.length > 1 || messages.some(({ witnesses }) => witnesses?.length);
  for (const [i, line] of lines.entries()) {
    const extra = line.part('extra');
    if (ATTACHMENTS.some((field) => unlessEmpty(Object(extra.peek(field))))) {
      report.drop('Attached pictures and files', `message ${i + 1}`);
    }
  }
  const ours = metadata.part('taleloom');
  const chat = {
    name: title,
    player: nameOf('user_name', true),
    character: nameOf('character_name', false),
    note,
    lastState:
      ours.count('messages') === lines.length ? readLastState(ours.peek('state')) : undefined,
    values: plainState(metadata.part('variables').data) as JsonTable,
    cast: isGroup ? cast : undefined,
    messages,
  };
  return { kind: 'chat', format: 'Tavern chat', chat, report };
}
