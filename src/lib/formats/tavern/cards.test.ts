import { describe, expect, it } from 'vitest';
import {
  cardOf,
  importWorld,
  picture,
  pngWith,
  said,
  zipOf,
} from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { joinBytes, toBase64 } from '../containers/bytes';
import { Report } from '../common/report';
import { writeCard } from './write-card';

describe('cards', () => {
  it('sends its parts in Tavern’s order, with its macros', async () => {
    const { world } = await importWorld(
      cardOf({
        nickname: 'Addie',
        system_prompt: 'P1 {{original}}',
        description: 'P3 <BOT> greets <USER>{{// hush}}',
        personality: 'P4 {{reverse:ab}} {{scenario}}',
        scenario: 'at sea {{description}}',
        mes_example: '<START>\r\n{{char}}: P6',
        first_mes: 'P7 {{setvar::trust::3}}',
        creator_notes: 'UNSENT',
        post_history_instructions: 'P9 {{getvar::trust}}',
        extensions: { depth_prompt: { prompt: 'P8', depth: '1' } },
        character_book: {
          entries: [
            { content: 'P5', constant: true, position: 'after_char' },
            { content: 'P2', constant: true, position: 'before_char' },
          ],
        },
      }),
    );
    const [{ sent }] = await play(world, ['Hi'], { persona: { name: 'Kai' } });
    expect(
      sent
        .match(/P\d/g)
        ?.filter((it, i, all) => all.indexOf(it) === i)
        .join(''),
    ).toBe('P1P2P3P4P5P6P7P8P9');
    for (const text of ['P3 Addie greets Kai', 'P4 ba at sea', 'P9 3'])
      expect(sent).toContain(text);
    expect(sent).not.toMatch(/UNSENT|\{\{/);
  });

  it('reads Pygmalion’s names, and takes the file’s name for a blank one', async () => {
    const { world } = await importWorld(
      { char_name: ' ', char_persona: 'Kind.', char_greeting: 'Hi' },
      'Mira.JSON',
    );
    expect(world).toMatchObject({
      name: 'Mira',
      entries: [{ text: 'Kind.' }],
      openings: [{ text: 'Hi' }],
    });
  });

  it('prefers ccv3, and keeps the picture without the card as the cover', async () => {
    const { world, assets } = await importWorld(
      pngWith({ chara: cardOf({ name: 'Old' }), CCV3: cardOf({}) }),
    );
    expect([world.name, assets[world.cover ?? '']]).toEqual(['Ada', picture()]);
  });

  const charx = zipOf({
    'card.json': cardOf({
      assets: [
        { type: 'icon', name: 'main', uri: 'embeded://assets/icon/images/1.png', ext: 'png' },
        {
          type: 'emotion',
          name: 'joy',
          uri: `data:image/png;base64,${toBase64(picture(2))}`,
          ext: 'png',
        },
        {
          type: 'background',
          name: 'main',
          uri: 'embeded://assets/background/images/1.png',
          ext: 'png',
        },
        { type: 'background', name: 'Harbour', uri: 'https://example.com/a.png', ext: 'png' },
      ],
      extensions: {
        regex_scripts: [
          {
            scriptName: 'Web status',
            findRegex: 'x',
            replaceString: "$('body').load('https://localhost/')",
          },
        ],
        tavern_helper: { scripts: [{ name: 'Theme', content: 'paint()' }] },
      },
    }),
    'assets/icon/images/1.png': picture(1),
    'assets/background/images/1.png': picture(3),
    'module.risum': 'private',
    '__MACOSX/._card.json': 'junk',
  });

  it.each([
    ['CHARX', charx],
    [
      'CHARX behind a JPEG',
      joinBytes([Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 1, 2, 0xff, 0xd9), charx]),
    ],
  ])('reads %s with its pictures, and names what it leaves out', async (_, file) => {
    const { world, assets, report } = await importWorld(file);
    const files = [world.cover, world.portraits?.[0].faces?.joy, world.backgrounds?.[0].file];
    expect(files.map((path) => assets[path ?? ''])).toEqual([picture(1), picture(2), picture(3)]);
    for (const name of ['Harbour', 'Web status', 'Theme', 'module.risum']) {
      expect(said(report, 'dropped')).toContain(name);
    }
  });

  it('exports the fields that it does not use', async () => {
    const given = {
      ...cardOf({
        alternate_greetings: ['Two', 'Three'],
        source: ['somewhere'],
        extensions: {
          chub: { id: 4 },
          regex_scripts: [{ scriptName: 'r' }],
          depth_prompt: { prompt: 'N', depth: 2, role: 'user' },
        },
        character_book: {
          name: 'Book',
          token_budget: 9,
          entries: [
            {
              id: 7,
              keys: ['a'],
              content: '@@depth 2\nA',
              priority: 3,
              insertion_order: 5,
              extensions: { automation_id: 'x', sticky: 2 },
            },
          ],
        },
      }),
      avatar: 'none',
    };
    expect(writeCard((await importWorld(given)).world, new Report())).toMatchObject(given);
  });
});

describe('MVU', () => {
  const initvar = (content) => ({ comment: '[InitVar] state', content, enabled: false });
  const card = cardOf({
    alternate_greetings: [
      'Again. <initvar>\nhero: {hp: 1}\n</initvar>',
      "Hurt. _.set('hero.hp', 4);",
    ],
    character_book: {
      entries: [
        initvar(
          '```json\n{hero: {hp: [9, "Falls in a fight"], bag: ["$__META_EXTENSIBLE__$", "rope"], $meta: {extensible: true},}, // note\n}\n```',
        ),
        initvar('hero:\n  friends: {}\n  pair: [salt, pepper]\nday: 1'),
        {
          constant: true,
          content:
            'STATE {{get_message_variable::stat_data.hero.hp[0]}} {{format_message_variable::stat_data}}',
        },
      ],
    },
  });
  const start = { hp: 9, bag: ['rope'], friends: {}, pair: ['salt', 'pepper'] };

  it('makes variables of [initvar], which a greeting can replace or update', async () => {
    const { world } = await importWorld(card);
    const stateOf = async (opening) => (await play(world, ['Hi'], { opening }))[0];
    expect((await stateOf(0)).state).toEqual({ hero: start, day: 1 });
    expect((await stateOf(0)).sent).toContain('STATE 9 {"hero":{"hp":9');
    expect(world.variables.hero.behaviorRules).toBe('hero.hp: Falls in a fight');
    expect((await stateOf(1)).sent).toContain('STATE 1 {"hero":{"hp":1}}');
    expect((await stateOf(2)).state.hero).toEqual({ ...start, hp: 4 });
  });

  it('fills in the macros of starting values when a story begins', async () => {
    const entries = [initvar('hero:\n  name: {{user}}\n  friends: ["{{char}}"]')];
    const { world } = await importWorld(cardOf({ character_book: { entries } }));
    const [{ state }] = await play(world, ['Hi'], { persona: { name: 'Kai' } });
    expect(state).toEqual({ hero: { name: 'Kai', friends: ['Ada'] } });
  });

  it('applies calls through the gate, and runs none of them', async () => {
    const reply = `An arrow.
<UpdateVariable>
<Analysis>hp: down</Analysis>
_.set('hero.hp[0]', 9, 3 + 4);//arrow
_.add('stat_data.day', 1);
_.insert('hero.bag', 'lamp');
_.insert('hero.friends', {"bo": 1});
_.assign('hero.friends', 'cy', 2);
_.remove('hero.bag', 'rope');
_.set('day', globalThis.ran = true);
_.set('hero.__proto__.ran', true);
_.set('hero.wings', 2);
</UpdateVariable>
<StatusPlaceHolderImpl/>`;
    const [turn] = await play((await importWorld(card)).world, [{ say: 'Go', reply }]);
    expect(turn.state).toEqual({
      hero: { ...start, hp: 7, bag: ['lamp'], friends: { bo: 1, cy: 2 } },
      day: 2,
    });
    expect([turn.text, turn.refused.length, 'ran' in globalThis]).toEqual(['An arrow.', 3, false]);
  });

  it('applies patches, and undoes them', async () => {
    const patch = [
      { op: 'delta', path: '/hero/hp', value: -2 },
      { op: 'insert', path: 'hero/bag/-', value: 'lamp' },
      { op: 'replace', path: '/day', value: 5 },
      { op: 'remove', path: '/hero/pair/0' },
    ];
    const reply = `Ow.<UpdateVariable><JSONPatch>${JSON.stringify(patch)}</JSONPatch></UpdateVariable>`;
    const [turn, undone] = await play((await importWorld(card)).world, [
      { say: 'Go', reply },
      { undo: true },
    ]);
    expect(turn.state).toEqual({
      hero: { ...start, hp: 7, bag: ['rope', 'lamp'], pair: ['pepper'] },
      day: 5,
    });
    expect(undone.state).toEqual({ hero: start, day: 1 });
  });
});

it('names the macros, prose and media of a card that do nothing here', async () => {
  const { report } = await importWorld(
    cardOf({
      description:
        '{{User}} {{random::a::b}} {{if .sad}}sad{{/if}} {{.mood}}{{#each x}} {{// note}}',
      avatar: 'https://localhost/ada.png',
      backstory: 'Long ago. '.repeat(9),
      create_date: '2024-3-4',
    }),
  );
  expect(report.dropped.map(({ names }) => names)).toEqual([
    ['avatar'],
    ['backstory'],
    ['{{#each}}'],
  ]);
});

it('reads a card with the field names of text-generation-webui', async () => {
  const { world } = await importWorld('name: Ada\ngreeting: Hello.\ncontext: A keeper.');
  expect(world).toMatchObject({ openings: [{ text: 'Hello.' }], entries: [{ text: 'A keeper.' }] });
});
