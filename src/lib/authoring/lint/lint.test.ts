import { describe, expect, it } from 'vitest';
import { withAddOns } from '$lib/engine/add-ons/compose';
import { NO_SOURCES } from '$lib/engine/world/joined';
import { worldOf } from '../../../../tests/support/engine';
import { LEVEL_OF_RULE, type LintRule } from './finding';
import { lintWorld } from './lint';

const KNOWN = `
  hp: { type: number, start: 5, min: 0, max: 10, behaviorRules: A cut is -1. }
  mood: { type: string, options: [calm, wild, grim], behaviorRules: As it seems. }
  lit: { type: boolean, behaviorRules: While the lamp burns. }
  bag: { type: json, start: [rope], behaviorRules: What is carried. }
  max-oil: { type: number, start: 3, min: 0, model: read }`;

/** Each case is a world that is sound but for its `$`. */
const worldWith = (yaml: string, filling: string) => {
  const text = yaml.replace('$', () => filling);
  const world = worldOf(/^variables:/m.test(text) ? text : `variables:${KNOWN}\n${text}`);
  return world.addOns ? withAddOns(world, { sources: NO_SOURCES }) : world;
};
const variable = (fields: string) => `variables:${KNOWN}\n  x: { ${fields} }`;
const entry = (fields: string) => `entries: [{ name: Cellar, text: Damp., ${fields} }]`;
const behavior = (fields: string) => `behaviors: [{ name: Trap, ${fields} }]`;
const effect = (fields: string) => behavior(`when: turn, then: [{ ${fields} }]`);
const ROWS = `variables:${KNOWN}
  gold: { type: number, min: 0, model: read }
  cast: { type: json, model: read, start: { ada: { alive: true, desc: Tall }, bo: { alive: true, desc: Thin } } }
  stats: { type: json, model: read, fields: { luck: { type: number, start: 2, min: 0, max: 3 } } }
  foes:
    type: json
    behaviorRules: Who is here.
    rows: { health: { type: number, min: 0, max: 9 }, place: { type: string, options: [hall, crypt] } }
    start: { rat: { health: 3 } }
`;
const action = (fields: string) => `${ROWS}actions: [{ id: act, ${fields} }]`;
const EACH = ROWS + behavior(`when: turn, each: foes, then: [$]`);
const OVER_ROWS = ROWS + entry(`if: '$'`);
const TEXT = `${ROWS}entries: [{ text: '$' }]`;
const CONDITION = entry(`if: '$'`);
const CHANGE = effect(`change: '$'`);
const numbers = (count: number) =>
  Array.from({ length: count }, (_, i) => `n${i}: { type: number, min: 0, model: read }`).join();

/** The world, what fires the rule, what does not, what is said, and the fix on offer. */
type Case = [yaml: string, wrong: string, right: string, says: string, fix?: string];

// prettier-ignore
const CASES: Record<LintRule, Case[]> = {
  'unknown-key': [
    [OVER_ROWS, 'cast.ada.alvie', 'cast.ada.alive', 'no "alvie"', 'Change it to cast.ada.alive'],
    [OVER_ROWS, 'cast.ada.age > 3', 'has(cast.ada.age)', 'It has: alive, desc'],
    [OVER_ROWS, 'any(cast, it.aliv)', 'any(cast, it.alive and it.id == "bo")', 'no "aliv"', 'Change it to any(cast, it.alive)'],
    [OVER_ROWS, 'foes.ratt.health > 1', 'foes.Rat.health > 1', 'no "ratt"', 'Change it to foes.rat.health > 1'],
    [TEXT, '{{cast.ada.dsc}}', '{{cast.ada.desc}}', 'no "dsc"', 'Change it to desc'],
  ],
  'overlapping-means': [
    [action('means: The player buys something. }, { id: two, means: $'), 'The player tries to buy something', 'The player sells something', 'nearly the same as "act"'],
    [action('if: lit, means: Opens the door. }, { id: two, means: Opens a door., if: $'), 'hp > 1', 'not lit', 'nearly the same'],
  ],
  'hidden-choices': [
    [`${variable('type: json, start: [hall], model: $')}\nactions: [{ id: go, means: Walks., params: { to: { from: x } }, then: [{ change: 'hp: -1' }] }]`, 'hidden', 'read', 'not told the choices for "to"'],
  ],
  'never-passes': [
    [action('check: { roll: 1d6 + hp, against: $ }'), '17', '16', 'comes to 16 at most'],
    [action('params: { hard: { options: [$, 30] } }, check: { roll: 1d20 + stats.luck, against: param.hard }'), '25', '20', 'must reach 25'],
    [action('pass: [{ notify: Yes }], $'), 'name: A', 'check: { roll: 1d6, against: 3 }', 'has no check'],
  ],
  'unenforced-price': [
    [action(`then: [{ change: 'gold: -5' }, { change: 'bag: push sword' }], $`), 'name: Buy', 'require: [{ if: gold >= 5 }]', 'Nothing makes the player pay', 'Mark gold as spent'],
  ],
  'bad-expression': [
    [CHANGE, 'hp: -1001d6', 'hp: -1000d6', 'limit of 1,000 dice'],
    [TEXT, '{{roll::1001d6}}', '{{roll::2d6}}', 'limit of 1,000 dice'],
    [TEXT, '{{= hp + }}', '{{= hp + 1d4}}', 'cannot be read'],
    [CONDITION, 'hp >', 'hp > 1', '"hp >" cannot be read'],
    [CONDITION, `${'hp + '.repeat(20_000)}1`, `${'hp + '.repeat(1000)}1`, 'limit of 1,000 operators'],
    [CONDITION, ' ', 'lit', '"if" is empty', 'Remove it'],
    [CONDITION, 'flor(hp) > 1', 'floor(hp) > 1', 'no function "flor"'],
    [behavior('when: turn, $'), 'if: 1d6 > 3', 'then: [change: "hp: -1d6"]', 'Dice can be rolled only'],
  ],
  'unknown-id': [
    [OVER_ROWS, 'count(foes, it.helth > 0)', 'count(foes, it.health > 0)', '"foes" has no field "helth"', 'Change it to count(foes, it.health > 0)'],
    [OVER_ROWS, 'foes[mood].hp > 0', 'foes[mood].health > 0', 'It has: health, place'],
    [OVER_ROWS, 'any(foes, any(cast, outer.plce))', 'any(foes, any(cast, outer.place))', 'no field "plce"', 'Change it to any(foes, any(cast, outer.place))'],
    [OVER_ROWS, 'it.health > 0', 'any(where(foes, it.health), it.health > 0)', '"it" is a row'],
    [TEXT, '{{stats.lck}}', '{{stats.luck}}', 'no field "lck"', 'Change it to luck'],
    [EACH, `{ change: 'it.helth: -1' }`, `{ change: 'it.health: -1' }`, 'no field "helth"', 'Change it to health'],
    [EACH, `{ change: 'foes: merge { "imp": { "helth": 1 } }' }`, `{ change: 'foes: merge { "imp": { "health": 1 } }' }`, 'no field "helth"', 'Change it to health'],
    [EACH, `{ let: { blow: 1d6 } }, { if: blw > 3 }`, `{ let: { blow: 1d6 } }, { if: blow > 3 }`, 'no variable "blw"', 'Change it to blow > 3'],
    [EACH, `{ let: { foe: it } }, { if: lit, else: [{ notify: '{{foe.plac}}' }] }`, `{ let: { foe: it } }, { notify: '{{foe.place}} {{it.id}}' }`, 'no field "plac"', 'Change it to place'],
    [action(`params: { foe: { from: foes } }, then: [{ change: 'foes[param.$].health: -1' }]`), 'fo', 'foe', 'no parameter "fo"', 'Change it to param.foe'],
    [`${ROWS}widgets: [{ type: roster, variable: foes, columns: [$] }]`, 'helth', 'health', 'no field "helth"', 'Change it to health'],
    [`${ROWS}questions: [{ type: roll, roll: 1d3, variables: [stats.$] }]`, 'lukc', 'luck', 'no field "lukc"', 'Change it to luck'],
    [ROWS.replace('health: 3', '$: 3'), 'helth', 'health', 'no field "helth"', 'Change it to health'],
    [CONDITION, 'moood == "calm"', 'mood == "calm"', 'no variable "moood"', 'Change it to mood == "calm"'],
    [CONDITION, 'mood == calm', 'mood == "calm"', 'no variable "calm"', 'Change it to mood == "calm"'],
    [CONDITION, 'param.item', 'turn > 2', 'Only a behavior has "param"'],
    [CHANGE, 'moood: "wild"', 'Mood: "wild"', 'no variable "moood"', 'Change it to mood'],
    [CHANGE, 'hp: -damage', 'hp: -hp / 2', 'no variable "damage"'],
    [behavior('when: { changed: $ }'), 'gold', 'hp', 'no variable "gold"'],
    ['openings: [{ text: A., set: { $: 1 } }]', 'gold', 'hp', 'no variable "gold"'],
    ['widgets: [{ type: bar, variable: $ }]', 'gold', 'hp', 'no variable "gold"'],
    ['tests: [{ steps: [{ expect: $ > 1 }] }]', 'gold', 'hp', 'no variable "gold"'],
    [`${entry('keys: [cellar]')}\n${effect('switchOff: { entry: $ }')}`, 'celar', 'cellar', 'no entry "celar"', 'Change it to cellar'],
    [effect('switchOff: { behavior: $ }'), 'snare', 'trap', 'no behavior "snare"'],
    [`audio: { tracks: [{ id: rain, file: assets/rain.ogg }] }\n${effect('audio: $')}`, 'wind', 'rain', 'no track "wind"'],
    [`groups: [{ id: below }]\n${entry('group: $')}`, 'attic', 'below', 'no group "attic"'],
  ],
  'type-mismatch': [
    [OVER_ROWS, 'sum(cast) > 1', 'sum(stats) + sum(foes, it.health) > 1', 'holds tables'],
    [EACH, `{ change: 'it.place: set attic' }`, `{ change: 'it.place: set crypt' }`, 'not one of: hall, crypt'],
    [action(`check: { roll: 1d6, against: 3 }, fail: [{ change: '$: toggle' }]`), 'hp', 'lit', 'always refused'],
    [ROWS + behavior('when: turn, each: $'), 'hp', 'bag', 'is needed'],
    [CONDITION, 'hp == "5"', 'hp == 5', 'never equal'],
    [CONDITION, 'mood > 1', 'len(mood) > 1', '> needs a number'],
    [CONDITION, 'hp contains 1', 'bag contains 1', 'cannot contain'],
    [CHANGE, 'hp: set "lots"', 'hp: set "8"', 'always refused'],
    [CHANGE, 'hp: toggle', 'lit: toggle', 'always refused'],
    [CHANGE, 'mood: "sad"', 'mood: "WILD"', 'not one of: calm, wild, grim'],
    [CHANGE, 'hp: push "rope"', 'bag: push "rope"', 'always refused'],
    [`${variable('type: number, formula: hp * 2')}\n${CHANGE}`, 'x: +1', 'hp: +1', 'a formula computes it'],
    [variable('type: number, formula: $'), 'bag', 'len(bag)', 'the formula never applies'],
    [variable('type: number, min: 0, model: read, start: $'), 'lots', '"8"', 'starts at "lots"', 'Start at 0'],
    ['widgets: [{ type: bar, variable: $ }]', 'mood', 'hp', 'This bar shows'],
  ],
  'formula-cycle': [[variable('type: number, formula: $ + 1'), 'x', 'hp', 'cycle of formulas (x)']],
  'duplicate-id': [
    ['entries: [{ id: a, text: A. }, { id: $, text: B. }]', 'a', 'b', 'entry also has the id "a"', 'Give it its own id'],
    [`${entry('id: a')}\nbehaviors: [{ id: b, when: turn }, { id: $, when: turn }]`, 'b', 'a', 'behavior also has the id "b"', 'Give it its own id'],
  ],
  'start-out-of-range': [
    [ROWS.replace('health: 3', 'health: $'), '30', '9', 'above its highest', 'Start at 9'],
    [action('params: { way: { options: [up, down], start: $ } }'), 'left', 'up', 'not among its options'],
    [variable('type: number, max: 9, model: read, start: $'), '10', '9', 'above its highest, 9', 'Start at 9'],
    [variable('type: number, max: 9, model: read, min: $'), '10', '0', 'no value is in range', 'Swap them'],
    [variable('type: string, options: [a, b, c], model: read, start: $'), 'd', 'B', 'not among its allowed values', 'Start at "a"'],
    ['openings: [{ text: A., set: { hp: $ } }]', '-1', '0', 'below its lowest, 0', 'Start at 0'],
  ],
  'no-range': [
    [variable('type: number, model: read, $'), 'start: 250', 'min: 0', 'no range', 'Keep it from 0 to 250'],
    [variable('type: number, model: read, $'), 'start: 0', 'formula: hp * 2', 'no range', 'Keep it from 0 to 100'],
  ],
  'no-behavior-rules': [
    [variable('type: boolean, $'), 'behaviorRules: " "', 'behaviorRules: Once sworn.', 'are empty', 'Let the model only read it'],
    [variable('type: boolean, model: $'), 'write', 'hidden', 'are empty', 'Let the model only read it'],
  ],
  'no-amount': [
    [variable('type: number, min: 0, behaviorRules: $'), 'Falls when hurt.', 'Falls by 5 when hurt.', 'no amount', 'Let the model only read it'],
    [variable('type: number, min: 0, behaviorRules: $'), 'Money is often spent.', 'A meal costs two.', 'no amount', 'Let the model only read it'],
    [variable('behaviorRules: 受伤时减少。, type: $'), 'number, min: 0', 'string', 'no amount', 'Let the model only read it'],
  ],
  'macro-collision': ['user', 'char', 'time', 'date'].map((id) => [
    'variables: { $: { type: string, model: read } }', id, `${id}s`, `{{${id}}} is a built-in macro`, `Rename it to story_${id}`,
  ]),
  'unknown-macro': [
    [TEXT, '{{cast[mood].desc}}', '{{= cast[mood].desc}}', 'a path to work out', 'Change it to {{= cast[mood].desc}}'],
    ['entries: [{ text: "$" }]', '{{moood}}, {{ moood }}', '{{mood}} {{user}} {{max-oil}} {{roll:1d6}} {{bag.0}}', '{{moood}} is neither', 'Change it to {{mood}}'],
  ],
  'bad-pattern': [
    [entry(`keys: ['$']`), `/${'.{1000}'.repeat(129)}/`, '/.{100}/', 'very large patterns'],[entry(`keys: [door, '$']`), '/rat(s/', '/rat(s)?/', 'cannot run as a pattern', 'Remove this key']],
  'unreachable-threshold': [
    [OVER_ROWS, 'any(foes, it.place == "cript")', 'any(foes, it.place == "crypt")', 'Did you mean "crypt"'],
    [behavior('when: { becomes: $ }'), 'hp < 0', 'hp <= 0', '"hp" never goes below 0', 'Change it to hp <= 0'],
    [CONDITION, 'lit and 10 < hp', 'lit and 9 < hp', '"hp" never goes above 10', 'Change it to 10 <= hp'],
    [CONDITION, 'hp >= 11', 'hp >= 10', '"hp" never goes above 10'],
    [CONDITION, 'mood == "Wild"', 'mood == "wild"', 'always one of', 'Change it to mood == "wild"'],
    [CONDITION, 'mood == "sad"', 'mood != "sad"', 'always one of'],
  ],
  'add-on-held': [['addOns: [$]', '{ id: tides }', '', 'is not here']],
  'shared-name': [['cast: [{ id: ada, name: Ada }, { id: bo, name: Bo, aliases: [$] }]', 'ada', 'cook', 'also answers to']],
  'never-sent': [
    [`cast: [{ id: ada, name: Ada }]\n${entry('knownTo: [$]')}`, '', 'ada', 'kept to no one', 'Let all know it'],
    [CONDITION, 'hp > 7 and hp < 3', 'hp > 7 or hp < 3', 'is never true'],
    [CONDITION, 'lit and not lit', 'lit and not hp', 'is never true'],
    [`${entry(`if: 'var("max-oil") > 3'`)}\n${CHANGE}`, 'hp: +1', 'max-oil: +1', 'nothing changes "max-oil"'],
    [`${entry('enabled: false')}\n${effect('$: { entry: cellar }')}`, 'switchOff', 'switchOn', 'nothing switches it on', 'Switch it on'],
    [entry('chance: $'), '0', '1', 'its chance is 0'],
    [entry('keys: [cellar], scanDepth: $'), '0', '1', 'in 0 messages'],
    [`settings: { recursion: $ }\n${entry('keys: [cellar], matchIn: entries')}`, '0', '1', 'recursion is 0'],
    [`groups: [{ id: below, enabled: $ }]\n${entry('group: below')}`, 'false', 'true', 'group "below" is never on'],
    [`${entry('slot: map')}\n${effect('switchOn: { slot: $ }')}`, 'chart', 'map', 'its slot "map"'],
  ],
  'never-fires': [
    [action('hidden: true, then: [{ notify: Hi }], $'), 'name: A', 'means: Waves.', 'can never be taken'],
    [action('if: lit, require: [{ if: $ }]'), 'not lit', 'hp > 1', 'can never be taken'],
    [behavior('when: { becomes: hp < 3 }, if: $'), 'hp > 5', 'hp > 1', 'is never true'],
    [behavior('when: { becomes: $ }'), 'hp >= 0', 'hp >= 1', 'is always true'],
    [behavior('when: { changed: $ }'), 'max-oil', 'hp', 'nothing changes "max-oil"'],
    [behavior('when: turn, maxFires: $'), '0', '1', 'may fire is 0'],
    [behavior('when: turn, enabled: $, then: [switchOn: { behavior: trap }]'), 'false', 'true', 'nothing switches it on', 'Switch it on'],
    ['behaviors: [{ when: turn, then: [raise: bell.loud] }, { when: { event: "$" } }]', 'bell', 'bell*', 'raises the event "bell"'],
    [`actions: [{ id: dig, hidden: true }]\n${behavior('when: { action: dig }')}\nwidgets: [{ type: inventory, variable: bag, action: $ }]`, 'use', 'dig', 'no widget runs it'],
  ],
  'two-state-text': [
    [variable('type: string, model: read, options: [$]'), 'open, shut', 'open, ajar, shut', 'only two states'],
    [variable('type: string, model: read, start: "$"'), 'no', 'north', 'only two states'],
  ],
  'not-drawn': [
    ['theme: { dark: { accent: "$" } }', 'teal', '#7fd0c8', '"teal" is not a hex colour'],
    ['widgets: [{ type: bar, variable: hp, color: "$" }]', 'red', '#f00', '"red" is not a hex colour'],
    [`${variable('type: json, model: read, player: $')}\nwidgets: [{ type: table, variable: x }]`, 'hidden', 'shown', 'never drawn'],
  ],
  'one-number-table': [[variable('type: json, model: read, start: { $ }'), 'gold: 1', 'gold: 1, gems: 0', 'holds one number']],
  'many-variables': [[`variables: { ${numbers(15)}, x: { type: boolean, model: $ } }`, 'read', 'hidden', '16 variables']],
  'long-behavior-rules': [[variable('type: boolean, behaviorRules: $'), 'It is sworn. '.repeat(120), 'It is sworn. '.repeat(30), 'tokens of every prompt']],
  'common-key': [
    [entry('keys: [cellar, $]'), 'The', 'theatre', '"The" is a very common word', 'Remove this key'],
    [behavior('when: { playerSays: [$] }'), 'you', 'yes', '"you" is a very common word'],
  ],
  'heavy-always-on': [[`entries: [{ name: Saga, text: ${'Long ago. '.repeat(1500)}, $ }]`, 'order: 1', 'keys: [saga]', '"Saga" is the largest']],
};

describe.each(Object.keys(LEVEL_OF_RULE) as LintRule[])('the rule %s', (rule) => {
  const cases = CASES[rule].map(([yaml, wrong, right, says, fix]) => ({
    yaml,
    wrong,
    right,
    says,
    fix,
  }));

  it.each(cases)('fires on $wrong', ({ yaml, wrong, says, fix }) => {
    const world = worldWith(yaml, wrong);
    const problems = lintWorld(world);
    expect(problems).toMatchObject([{ rule, message: expect.stringContaining(says) }]);
    expect(problems[0].fix?.label).toBe(fix);
    if (fix) expect(lintWorld(problems[0].fix.apply(world))).toEqual([]);
  });

  it.each(cases)('is silent on $right', ({ yaml, right }) => {
    expect(lintWorld(worldWith(yaml, right))).toEqual([]);
  });
});

describe('lint', () => {
  it('names the item and its field, with errors first', () => {
    const world = worldWith(
      `${variable('type: number, model: read')}\n${entry('keys: [a], if: $')}`,
      'gold',
    );
    expect(
      lintWorld(world).map(({ level, where, path }) => [level, where, path.join('.')]),
    ).toEqual([
      ['error', 'entry "Cellar"', 'entries.0.if'],
      ['warning', 'variable "x"', 'variables.x'],
      ['note', 'entry "Cellar"', 'entries.0.keys.0'],
    ]);
  });

  it('knows an id with a hyphen from a subtraction', () => {
    const world = worldWith(effect('change: { variable: hp, formula: $ }'), 'max-oil * 2');
    const mended = lintWorld(world)[0].fix.apply(world);
    expect(mended.behaviors[0].then).toEqual([
      { change: { variable: 'hp', formula: 'var("max-oil") * 2' } },
    ]);
  });

  it('leaves the macro alone when it renames a variable that collides with it', () => {
    const world = worldOf(
      `variables: { time: { type: string, behaviorRules: The hour. } }\nentries: [{ text: '{{time}}', if: time == "dusk" }]`,
    );
    expect(lintWorld(world)[0].fix.apply(world).entries).toMatchObject([
      { text: '{{time}}', if: 'story_time == "dusk"' },
    ]);
  });

  it('takes it that a world’s code may write, switch or raise anything', () => {
    const yaml = `${entry(`enabled: false, if: 'var("max-oil") > 3'`)}\n${behavior('when: { event: bell }, $')}`;
    expect(lintWorld(worldWith(yaml, 'priority: 1'))).toHaveLength(2);
    expect(lintWorld(worldWith(yaml, 'code: ring()'))).toEqual([]);
  });
});
