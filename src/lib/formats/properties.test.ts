import fc from 'fast-check';
import { expect, it } from 'vitest';
import { validateWorld } from '$lib/engine/world/validate';
import {
  bytesIn,
  bytesOf,
  cardOf,
  importOne,
  importWorld,
  picture,
  pngWith,
  readAll,
  zipOf,
} from '../../../tests/support/files';
import { exportStory, exportWorld } from './export';
import { isWorld } from './items/imported';
import { chatToStory, worldForChat } from './chat/chat-to-story';

const seed = 20261225;
const tricky = [
  '',
  ' ',
  'true',
  '007',
  '~',
  'a: b',
  '- x',
  '#',
  '{{user}}',
  '\r\n',
  '\n\n a\n',
  '\t',
  '```',
  '好',
  '\uFEFF',
  '"',
  '\nopenai_api_key: 1',
];
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.array(fc.constantFrom(...tricky), { maxLength: 4 }).map((parts) => parts.join('')),
);
const id = fc.oneof(
  fc.stringMatching(/^[a-z][a-z0-9-]{0,6}$/),
  fc.constantFrom('1', 'null', '体力', 'a b'),
);
const number = fc
  .oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true }))
  .map((n) => n + 0);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    text,
    number,
    fc.boolean(),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(id, tie('json'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const some = (item) => fc.array(item, { maxLength: 3 });
const shape = (needed, optional) =>
  fc.record(
    { ...needed, ...optional },
    { requiredKeys: Object.keys(needed), noNullPrototype: true },
  );
const extra = fc.dictionary(fc.constantFrom('yumina', 'tavern', 'other'), json, {
  noNullPrototype: true,
});

const trigger = fc.oneof(
  fc.constantFrom('start', 'turn'),
  shape({ playerSays: some(text) }, { wholeWords: fc.boolean() }),
  shape({ action: id }, {}),
  shape({ becomes: text }, {}),
);
const effect = fc.oneof(
  shape({ change: fc.oneof(text, shape({ variable: id }, { value: json, formula: text })) }, {}),
  shape({ notify: text }, {}),
  shape({ switchOn: shape({ entry: id }, {}) }, {}),
  shape({ end: text }, { text }),
);
const world = shape(
  { taleloom: fc.constant(1), name: text },
  {
    id,
    extra,
    description: text,
    tags: some(text),
    character: text,
    cover: fc.constant('assets/a.png'),
    settings: shape({}, { narrator: text, recursion: fc.nat(9) }),
    openings: some(
      shape({ text }, { name: text, set: fc.dictionary(id, json, { maxKeys: 2 }), extra }),
    ),
    entries: some(
      shape(
        { text },
        {
          id,
          name: text,
          keys: some(text),
          if: text,
          depth: fc.nat(9),
          order: number,
          sticky: fc.nat(9),
          extra,
        },
      ),
    ),
    variables: fc.dictionary(
      id,
      shape(
        { type: fc.constantFrom('number', 'string', 'boolean', 'json') },
        { start: json, max: number, formula: text, extra },
      ),
      { maxKeys: 3 },
    ),
    behaviors: some(
      shape({ when: trigger, then: some(effect) }, { name: text, if: text, code: text, extra }),
    ),
    audio: shape({ tracks: some(shape({ file: text }, { name: text })) }, {}),
    ui: shape({ files: fc.dictionary(id, text, { maxKeys: 2 }) }, {}),
    tests: some(shape({ steps: some(shape({ say: text }, { reply: text, expect: text })) }, {})),
  },
).map((data) => validateWorld(data).value);
const media = fc.dictionary(
  fc.constantFrom('assets/a.png', 'assets/声.ogg', 'assets/deep/b c.bin'),
  fc.oneof(fc.constant(picture()), fc.uint8Array({ maxLength: 40 })),
  { noNullPrototype: true },
);

it.each(['yaml', 'json', 'zip', 'card'] as const)(
  'any valid world survives %s unchanged',
  async (format) => {
    const holdsMedia = format === 'zip' || format === 'card';
    const survives = fc.asyncProperty(world, media, async (world, assets) => {
      const read = await importWorld((await exportWorld({ world, assets }, format)).blob);
      expect(read.world).toEqual(world);
      expect(read.assets).toEqual(holdsMedia ? assets : {});
      expect(read.report.dropped).toEqual([]);
    });
    await fc.assert(survives, { seed, numRuns: 120 });
  },
);

it('any valid world exports as a Yumina world that imports', async () => {
  const imports = fc.asyncProperty(world, async (world) => {
    const read = await importWorld((await exportWorld({ world, assets: {} }, 'yumina')).blob);
    expect(read.format).toBe('Yumina world');
  });
  await fc.assert(imports, { seed, numRuns: 120 });
});

const book = {
  entries: [
    { keys: ['a'], comment: '[initvar]', content: 'hp: 1', extensions: { depth: 1, group: 'g' } },
    { key: ['b'], uid: 1, content: '@@depth 1\nB' },
  ],
};
const card = cardOf({
  alternate_greetings: ['<initvar>a: 1</initvar>'],
  character_book: book,
  assets: [{ type: 'icon', uri: 'data:;base64,AA==', name: 'main' }],
});
const condition = { variableId: 'hp', operator: 'gt', value: 1 };
const yumina = {
  name: 'Y',
  entries: [
    { id: 'e', role: 'greeting', content: 'Hi', initialVariables: { hp: 2 } },
    { content: 'E', keywords: ['k'], conditions: [condition], worldbookId: 'w' },
  ],
  variables: [{ id: 'hp', type: 'number', defaultValue: 1, formula: '1 == true' }],
  worldbooks: [{ id: 'w', activation: { mode: 'keywords', keywords: ['k'] } }],
  rules: [
    {
      trigger: { type: 'turn-count', atTurn: 1 },
      actions: [{ type: 'play-audio', trackId: 't', volume: 1 }],
    },
  ],
  reactions: [
    {
      when: { eventType: 'clock:every', match: { seconds: { value: 5 } } },
      then: [
        { type: 'set', path: 'hp', valueRandom: { kind: 'list', candidates: [1], weights: [1] } },
      ],
    },
  ],
  audioTracks: [{ id: 't', url: 'u' }],
  components: [{ type: 'stat-bar', config: { variableId: 'hp' } }],
  settings: { pinnedNote: { content: 'N' } },
};
const chat = [
  { user_name: 'A', chat_metadata: { variables: { a: 1 } } },
  {
    mes: 'B',
    swipes: ['B', 'C'],
    swipe_id: 0,
    send_date: 5,
    variables: [{ stat_data: { hp: 1 } }],
  },
];

async function storyFile() {
  const { chat: read, report } = (await importOne(chat)) as never;
  return bytesIn(
    await exportStory(chatToStory(read, worldForChat(read), 's', report), {}, 'story'),
  );
}

/** Every file gets an answer in our own words, and whatever was read can be used. */
async function expectReport(content) {
  const results = await readAll({ file: content });
  expect(results.length).toBeGreaterThan(0);
  for (const { item, error } of results) {
    expect(error?.message ?? '').not.toMatch(/^It could not be read/);
    if (item?.kind === 'chat') chatToStory(item.chat, worldForChat(item.chat), 's', item.report);
    if (item && isWorld(item))
      for (const to of ['yumina', 'card'] as const) await exportWorld(item, to);
  }
}

it('damaged bytes of any format give a report', async () => {
  const ours = { world: (await importWorld(yumina)).world, assets: { 'assets/a.png': picture() } };
  const files = [
    ...[
      card,
      book,
      yumina,
      pngWith({ chara: card }),
      zipOf({ 'card.json': card }),
      await storyFile(),
    ].map(bytesOf),
    ...(await Promise.all(
      (['yaml', 'zip', 'card'] as const).map((format) => exportWorld(ours, format).then(bytesIn)),
    )),
    ...[chat.map((line) => JSON.stringify(line)).join('\n'), 'id: a\nname: A\nlore: |\n  B\n'].map(
      bytesOf,
    ),
  ];
  const blows = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const reports = fc.asyncProperty(
    fc.constantFrom(...files),
    blows,
    fc.option(fc.nat(), { freq: 2 }),
    async (file, blows, cut) => {
      const bytes = file.slice(0, cut === null ? undefined : cut % file.length);
      for (const [at, byte] of blows) bytes[at % bytes.length] = byte;
      await expectReport(bytes);
    },
  );
  await fc.assert(reports, { seed, numRuns: 800 });
});

it('any field of the wrong sort gives a report', async () => {
  const files = [card, book, yumina, chat, JSON.parse(new TextDecoder().decode(await storyFile()))];
  const wrong = fc.oneof(
    json,
    fc.constantFrom(null, -1, 1e308, '__proto__', [null], { toString: 1 }, [[]]),
  );
  const reports = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.nat(),
    wrong,
    async (file, place, value) => {
      let fields = 0;
      JSON.stringify(file, (_, it) => (fields++, it));
      let left = place % fields;
      await expectReport(JSON.stringify(file, (_, it) => (left-- ? it : value)));
    },
  );
  await fc.assert(reports, { seed, numRuns: 600 });
});
