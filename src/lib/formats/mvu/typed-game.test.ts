import { describe, expect, it } from 'vitest';
import { cardOf, importWorld } from '../../../../tests/support/files';
import { play } from '../../../../tests/support/play-world';
import { readZodSchema } from './zod-schema';

const START = `
hero: { hp: 10, mood: calm, bag: { rope: 1 }, tags: [wet], _seed: 7 }
foes: { rat: { hp: 2, loot: { cheese: 1 } }, bat: { hp: 3, loot: {} } }
guests: {}
<user>: { trust of <char>: 5 }
`;
const SCHEMA = `
import { registerMvuSchema } from 'mvu_zod.js';
const MOODS = ['calm', 'cross'];
const upTo = (most, start = 1) => z.coerce.number().transform((v) => _.clamp(v, 0, most)).prefault(start);
export const Schema = z.object({
  hero: z.object({ hp: upTo(10), mood: z.enum(MOODS), luck: z.number().min(-5).prefault(-1), note: z.string().optional() }),
  guests: z.record(z.string(), z.object({ debt: upTo(99, 4), room: z.string().prefault('none') })).prefault({}),
  day: z.coerce.number().transform((v) => Math.max(1, Math.min(v, 30))).prefault(1),
});
$(() => { registerMvuSchema(Schema); });
`;

async function game(more = {}) {
  const entries = [{ comment: '[InitVar]', content: START, enabled: false }];
  const extensions = { tavern_helper: { scripts: [{ name: 'Schema', content: SCHEMA }] } };
  return importWorld(cardOf({ character_book: { entries }, extensions, ...more }));
}

const patch = (...steps: object[]) =>
  `<UpdateVariable><JSONPatch>${JSON.stringify(steps)}</JSONPatch></UpdateVariable>`;

async function after(reply: string) {
  const { world } = await game();
  const [step] = await play(world, [{ say: 'Go.', reply: `So. ${reply}` }], {
    persona: { name: 'Wren' },
  });
  return { ...step.state, refused: step.refused.length };
}

describe('an MVU card', () => {
  it('has types, ranges, choices and rows from its values and its schema', async () => {
    const { world, report } = await game();
    expect(world.variables).toMatchObject({
      hero: {
        open: true,
        fields: {
          hp: { min: 0, max: 10 },
          mood: { options: ['calm', 'cross'] },
          luck: { min: -5, start: -1 },
        },
      },
      foes: { rows: { hp: { type: 'number' } } },
      guests: { rows: { debt: { max: 99, start: 4 } } },
      day: { type: 'number', min: 1, max: 30 },
    });
    expect(report.dropped).toEqual([]);
  });

  it.each([
    [
      patch({ op: 'insert', path: '/guests/Ann', value: { debt: 500 } }),
      { guests: { Ann: { debt: 99, room: 'none' } } },
    ],
    [
      patch({ op: 'replace', path: '/stat_data/foes/rat/loot/cheese', value: 0 }),
      { foes: { rat: { loot: { cheese: 0 } } } },
    ],
    [
      patch({ op: 'move', from: '/foes/rat/loot/cheese', path: '/hero/bag/cheese' }),
      { hero: { bag: { cheese: 1 } } },
    ],
    [
      `${patch({ op: 'replace', path: '/hero/hp', value: 8 })}\n[hero.hp: -2]\n_.add('hero.hp', -2);`,
      { hero: { hp: 8 } },
    ],
    [
      `\n\`\`\`json\n{"hero": {"hp": 8, "mood": "cross"}}\n\`\`\`\n${patch({ op: 'delta', path: '/hero/hp', value: -2 })}`,
      { hero: { hp: 8, mood: 'cross' } },
    ],
    [
      `${patch({ op: 'add', path: '/hero/tags/-', value: 'cold' })} [hero.tags: push "cold"] [hero.tags: push "lost"]`,
      { hero: { tags: ['wet', 'cold', 'lost'] } },
    ],
    ["_.add('hero.hp', -1); _.add('hero.hp', -1);", { hero: { hp: 8 } }],
    ["_.set('Wren.trust of Ada', 5, 6);", { '<user>': { 'trust of <char>': 6 } }],
  ])('takes %s', async (reply, state) => {
    expect(await after(reply)).toMatchObject({ ...state, refused: 0 });
  });

  it('lets keys and whole tables go, and they stay gone', async () => {
    const { hero, foes } = await after(
      patch({ op: 'remove', path: '/hero/bag/rope' }, { op: 'replace', path: '/foes', value: {} }),
    );
    expect([hero.bag, foes]).toEqual([{}, {}]);
  });

  it.each([
    { op: 'move', from: '/hero/mood', to: '/foes/rat/hp' },
    { op: 'move', from: '/hero/gone', to: '/hero/bag/gone' },
    { op: 'move', from: '/hero/_seed', to: '/hero/seed' },
    { op: 'insert', path: '/hero/_new', value: 1 },
    { op: 'replace', path: '/hero/mood', value: 'merry' },
    { op: 'delta', path: '/guests/Bo/debt', value: 1 },
  ])('refuses %j whole', async (step) => {
    expect(await after(patch(step))).toEqual({ ...(await after('')), refused: 1 });
  });

  it('starts each greeting with its own keys and sorts of value', async () => {
    const first_mes =
      'Hi. <initvar>\nhero: { hp: 5, mood: calm, bag: { rope: 1 }, rank: 3 }\n</initvar>';
    const other =
      'Ho. <initvar>\nhero: { hp: 6, mood: calm, bag: { oar: 2 }, rank: none }\n</initvar>';
    const { world } = await game({ first_mes, alternate_greetings: [other] });
    const [{ state }] = await play(world, ['Go.'], { opening: 1 });
    expect(state.hero).toMatchObject({ hp: 6, rank: 'none' });
    expect(state.hero.bag).toEqual({ oar: 2 });
  });
});

it.each([
  'registerMvuSchema(',
  'const a = () => a(); registerMvuSchema(a());',
  'const a = z.object({ x: a, y: a }); registerMvuSchema(a);',
  'while (true) {} registerMvuSchema(fetched);',
])('reads no schema from %j, and runs none of it', (script) => {
  expect(readZodSchema(script)).toBeUndefined();
});
