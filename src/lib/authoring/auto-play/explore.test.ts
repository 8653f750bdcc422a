import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lintWorld } from '../lint/lint';
import { worldOf } from '../../../../tests/support/engine';
import { playScript } from '../tests/play-script';
import { withExpectations } from '../tests/record';
import { runWorldTests } from '../tests/world-tests';
import { explore } from './explore';
import { Run } from './run';

const PLAN = { runs: 60, turns: 20, seed: 1 };
const titlesOf = async (yaml: string, plan = PLAN) =>
  (await explore(worldOf(yaml), plan)).findings.map(({ title }) => title);

const furnace = (ventAt: number) => `
variables:
  heat: { type: number, start: 0, min: 0, max: 100, model: read }
behaviors:
  - { name: Stoke, when: { action: stoke }, then: [change: 'heat: +10'] }
  - { name: Vent, when: { becomes: heat >= ${ventAt} }, then: [change: 'heat: set 0'] }
  - { name: Meltdown, when: { becomes: heat >= 80 }, then: [end: Slag] }
`;

/** Each behavior needs another kind of move. */
const EVERYTHING = `
openings: [{ name: Dock, text: A. }, { name: Roof, text: B. }]
groups: [{ name: Sewer, keys: [descend], leaveKeys: [climb] }]
entries:
  - { name: Voice, text: Terse. }
  - { name: Rats, group: sewer, keys: ['/rat(s|king)/'], text: Rats. }
  - { name: Pact, keys: ['{{char}}'], secondaryKeys: [ink, blood], secondaryLogic: all, text: Signed. }
  - { name: Faint, if: health < 10, text: Faint. }
variables:
  health: { type: number, start: 100, min: 0, max: 100, maxFall: 15, maxRise: 5 }
  luck: { type: number, start: 0.5, min: 0, max: 1 }
  debt: { type: number, maxFall: 0 }
  mood: { type: string, options: [calm, wild] }
  place: { type: string, start: dock }
  sworn: { type: boolean, onceTrue: true }
  bag: { type: json, start: [rope] }
  crew: { type: json, start: { ada: { trust: 0 }, hands: [{ name: Bo, pay: 2 }] } }
widgets:
  - { type: inventory, variable: bag, action: use }
  - { type: map, places: [{ name: Old Mill, x: 1, y: 1, action: go, say: I walk. }] }
actions: [{ id: use, hidden: true }, { id: go, hidden: true }]
behaviors:
  - { name: Roof, when: start, if: opening == "roof" }
  - { name: Exact, when: { becomes: health == 37 } }
  - { name: Lucky, when: { becomes: luck > 0.9 } }
  - { name: Owing, when: { becomes: debt > 500 } }
  - { name: Wild, when: { becomes: mood == "wild" and sworn } }
  - { name: Vault, when: { becomes: place == "the old vault" } }
  - { name: Key, when: { becomes: bag contains "red key" } }
  - { name: Laden, when: { becomes: len(bag) >= 4 } }
  - { name: Friend, when: { becomes: crew.ada.trust > 70 } }
  - { name: Met, when: { becomes: 'try(crew.cy.met, false)' } }
  - { name: Use, when: { action: use }, if: param.item == "rope" }
  - { name: Go, when: { action: go }, if: param.place == "old-mill" }
  - { name: Pray, when: { playerSays: [pray], secondaryKeys: [moon] } }
  - { name: Thunder, when: { replySays: [thunder] } }
  - { name: Tick, when: { clock: 30 }, chance: 50 }
`;

describe('auto-play with no model', () => {
  it('finds a behavior that two others keep from ever firing, which lint cannot see', async () => {
    const world = worldOf(furnace(50));
    expect(lintWorld(world)).toEqual([]);
    const { findings } = await explore(world, PLAN);
    expect(findings).toMatchObject([
      { kind: 'never-fired', item: { kind: 'behavior', id: 'meltdown' } },
    ]);
    expect(findings[0].detail).toMatch(
      /^Heat stayed between 0 and 50\. It is changed by “Stoke”, “Vent”\..*heat >= 80 is false/,
    );
  });

  it('finds it no more once it is mended, and counts its ending', async () => {
    const report = await explore(worldOf(furnace(90)), PLAN);
    expect(report.findings.map(({ title }) => title)).toEqual(['“Vent” never fired']);
    expect(report.endings).toMatchObject([{ name: 'Slag' }]);
    expect(report.turns).toBeLessThan(PLAN.runs * PLAN.turns);
    const steps = await playScript(worldOf(furnace(90)), report.endings[0].script);
    expect(steps.at(-1).notices).toEqual(['Slag']);
  });

  it('reaches everything in a sound world, by every kind of move', async () => {
    expect(await titlesOf(EVERYTHING)).toEqual([]);
  });

  it('writes only directives that the gate takes as written', async () => {
    const world = worldOf(`${EVERYTHING}  - { name: Never, when: { atTurn: 99 } }`);
    const isLegal = async (seed: number) => {
      const { script } = (await explore(world, { runs: 1, turns: 25, seed })).findings.find(
        ({ item }) => item?.id === 'never',
      );
      const run = await Run.start(world, script);
      for (const step of script.steps) await run.play(step);
      const writes = run.moments.flatMap(({ trace }) => trace.writes);
      expect(writes.length).toBeGreaterThan(25);
      expect(writes.filter(({ outcome }) => outcome !== 'applied')).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.nat(), isLegal), { seed: 7, numRuns: 20 });
  });

  it('gives the same report for the same seed, and another for another', async () => {
    const [a, b, c] = await Promise.all(
      [1, 1, 2].map((seed) => explore(worldOf(EVERYTHING), { runs: 3, turns: 10, seed })),
    );
    expect(a).toEqual(b);
    expect(a.series).not.toEqual(c.series);
  });

  const TROUBLED = `
entries:
  - { name: Rich, if: gold > 5, text: Rich. }
  - { name: Asleep, enabled: false, text: Off. }
variables:
  oil: { type: number, start: 3, min: 0, max: 9, model: read }
  gold: { type: number, start: 1, min: 0, model: read }
  bag: { type: json, model: read }
behaviors:
  - { name: Burn, when: turn, then: [change: 'oil: -1', change: 'bag: delete "rope"'] }
  - { name: Share, when: { atTurn: 2 }, if: bag.rope.feet > 1 }
`;

  it('reports each kind of trouble with its cause', async () => {
    const { findings, series } = await explore(worldOf(TROUBLED), { runs: 2, turns: 10, seed: 1 });
    const told = Object.fromEntries(findings.map(({ title, detail }) => [title, detail]));
    const saying = (words: string) => expect.stringContaining(words);
    expect(told).toEqual({
      'Something could not be worked out': saying('bag.rope.feet'),
      '“Share” never fired': saying('cannot be worked out'),
      'Changes to Bag were often refused': saying('20 of 20 changes were refused'),
      'Oil hit its lowest within 5 turns': saying('in 2 of 2 runs, by about turn 3'),
      'Oil was often capped': saying('14 of 20 changes'),
      'Gold never moved': saying('Neither the narrator nor any behavior'),
      'Bag never moved': saying('Only behaviors or actions change it'),
      '“Rich” was never sent': saying('Gold stayed at 1'),
      '“Asleep” was never sent': saying('switched off'),
    });
    expect(series.oil.slice(0, 5).map(({ mean }) => mean)).toEqual([3, 2, 1, 0, 0]);
  });

  it('cuts a run at the step that shows a finding, and that run passes as a test', async () => {
    const world = worldOf(TROUBLED);
    const { findings } = await explore(world, { runs: 2, turns: 10, seed: 1 });
    const test = await withExpectations(
      world,
      findings.find((f) => f.kind === 'early-limit').script,
    );
    expect(test.steps.at(-1).expect).toContain('oil == 0');
    expect(test.steps).toHaveLength(3);
    expect((await runWorldTests({ ...world, tests: [test] })).tests[0].failures).toEqual([]);
  });

  it('stops when asked, and reports the runs so far', async () => {
    const report = await explore(worldOf(TROUBLED), PLAN, (done) => done < 3);
    expect([report.runs, report.turns]).toEqual([3, 60]);
  });

  it('says every key of a large lorebook, and lists only the first of very many findings', async () => {
    const entries = (more: string) =>
      `entries:\n${Array.from({ length: 600 }, (_, i) => `  - { keys: [k${i}x], text: T${more} }`).join('\n')}`;
    expect(await titlesOf(entries(''), { ...PLAN, runs: 25 })).toEqual([]);
    const report = await explore(worldOf(entries(', enabled: false')), { ...PLAN, runs: 1 });
    expect([report.findings.length, report.unlisted]).toEqual([40, 560]);
  });
});
