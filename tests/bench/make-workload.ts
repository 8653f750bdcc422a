// A seeded workload: the same bytes on every run. Each size has:
//   card.json        Character Card V2 with the lore embedded as character_book
//   world-info.json  the same lore as SillyTavern World Info
//   chat.jsonl       a SillyTavern chat: a header line, then one message per line
//   inputs.json      30 player inputs, each mentioning 2-3 lore keys
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** How many lore entries each size has, and as many messages. */
const COUNTS = { usual: 200, large: 2000, huge: 10000 };
const SEED = 1;
const CONSTANT_ENTRIES = 4; // always in the prompt, whatever was said
const LINKED_SHARE = 0.2; // entries that name another entry (recursive activation)

const WORDS = `the the the a a and and of of to in with under beyond near old cold
  quiet broken narrow bright heavy distant hidden river road tower gate market forest
  harbor bridge lantern blade letter storm winter stone smoke shadow guard merchant
  stranger captain child waits watches carries follows opens remembers guards crosses
  burns whispers finds keeps slowly again never still before after`.split(/\s+/);
const SYLLABLES = `ka ve lo mi ra tho sun del bri or an zu fen gal is mor ny pe qua ril
  sha tur ul wyn xe yor dra eth hol jun`.split(/\s+/);

function filesOf(size: string, count: number) {
  let state = SEED; // mulberry32
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (min: number, max: number) => min + Math.floor(random() * (max - min + 1));
  const pick = <Item>(list: Item[]) => list[int(0, list.length - 1)] as Item;
  const times = <Item>(n: number, make: (i: number) => Item) =>
    Array.from({ length: n }, (_, i) => make(i));
  const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

  // Keys are unique invented names, so filler words never match one as a whole word.
  const used = new Set<string>();
  const newKey = () => {
    let key;
    do key = capital(times(int(3, 4), () => pick(SYLLABLES)).join(''));
    while (used.has(key));
    used.add(key);
    return key;
  };
  const keySets = times(count, () => times(int(2, 4), newKey));
  const anyKey = () => pick(pick(keySets));

  // Ten-word sentences; a given name takes the place of one word.
  const sentence = (name?: string) =>
    capital(times(10, (i) => (name && i === 4 ? name : pick(WORDS))).join(' ')) + '.';
  const prose = (n: number, ...names: (string | undefined)[]) =>
    times(n, (i) => sentence(names[i])).join(' ');
  const input = () => `I ask about ${times(int(2, 3), anyKey).join(' and ')}. ${sentence()}`;
  // 150 words, three keys and some Markdown.
  const reply = () =>
    [
      `*${prose(2)}* ${prose(3, `**${anyKey()}**`)}`,
      `"${prose(2, anyKey())}" ${prose(3)}`,
      prose(3, anyKey()),
      `- ${sentence()}\n- ${sentence()}`,
    ].join('\n\n');

  const lore = keySets.map((keys, id) => ({
    id,
    keys,
    constant: id < CONSTANT_ENTRIES,
    content: prose(8, keys[0], random() < LINKED_SHARE ? anyKey() : undefined), // 80 words
  }));

  const name = `Narrator ${size}`;
  const card = {
    spec: 'chara_card_v2',
    spec_version: '2.0',
    data: {
      name,
      description: prose(20),
      personality: prose(2),
      scenario: prose(5),
      first_mes: reply(),
      mes_example: '',
      creator_notes: '',
      system_prompt: '',
      post_history_instructions: '',
      alternate_greetings: [],
      tags: [],
      creator: '',
      character_version: '1',
      extensions: {},
      character_book: {
        name: `Lore ${size}`,
        scan_depth: 2,
        extensions: {},
        entries: lore.map((entry) => ({
          ...entry,
          comment: entry.keys[0],
          enabled: true,
          insertion_order: 100,
          position: 'before_char',
          extensions: {},
        })),
      },
    },
  };
  const worldInfo = {
    entries: Object.fromEntries(
      lore.map(({ id, keys, content, constant }) => [
        id,
        {
          uid: id,
          key: keys,
          keysecondary: [],
          comment: keys[0],
          content,
          constant,
          selective: false,
          order: 100,
          position: 0,
          disable: false,
        },
      ]),
    ),
  };

  // Player and narrator alternate, a minute apart, ending on a narrator reply.
  const date = (minute: number) => new Date(Date.UTC(2025, 0, 1, 0, minute)).toISOString();
  const chat = [
    { user_name: 'Player', character_name: name, create_date: date(0), chat_metadata: {} },
    ...times(count, (i) => {
      const isUser = i % 2 === 0;
      return {
        name: isUser ? 'Player' : name,
        is_user: isUser,
        is_system: false,
        send_date: date(i),
        mes: isUser ? input() : reply(),
        extra: {},
      };
    }),
  ];

  return {
    'card.json': JSON.stringify(card),
    'world-info.json': JSON.stringify(worldInfo),
    'chat.jsonl': chat.map((line) => JSON.stringify(line)).join('\n'),
    'inputs.json': JSON.stringify(times(30, input), null, 2),
  };
}

/** Writes every size of the workload into a folder. */
export function makeWorkload(folder: string) {
  for (const [size, count] of Object.entries(COUNTS)) {
    mkdirSync(join(folder, size), { recursive: true });
    for (const [file, text] of Object.entries(filesOf(size, count)))
      writeFileSync(join(folder, size, file), text);
  }
  return folder;
}
