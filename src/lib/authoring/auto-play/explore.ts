// Auto-play with no model: many seeded runs, and scouts for whatever those do not come to.
import { Dice } from '$lib/engine/expression/dice';
import { openingsOf } from '$lib/engine/moves/open';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import { reportOf, type Report } from './findings';
import { Observer } from './observer';
import { playAtRandom } from './random-player';
import { RandomWords } from './random-words';
import { withRandomAnswers } from './random-answers';
import { Run } from './run';

export interface Exploration {
  runs: number;
  /** The most in one run. An ending stops it sooner. */
  turns: number;
  seed: number;
}

const RUNS_FOR_EACH_SCOUT = 5;
/** A scout follows its lead for at most this many times a run's turns. */
const FARTHEST = 3;
/** It turns off up to this many steps early, since a lead may end in a dead end. */
const MOST_STEPS_BACK = 6;

type FairStep = Extract<ScriptStep, { action: string } | { clock: number } | { say: string }>;

const isFairPlay = (step: ScriptStep): step is FairStep =>
  'action' in step || 'clock' in step || ('say' in step && step.reply !== undefined);

/** The world's tests, as far as they do only what play could. Setting a value proves nothing. */
function fairTests({ tests = [] }: World): Script[] {
  return tests.map(({ steps, ...setup }) => {
    const end = steps.findIndex(
      (step) => !isFairPlay(step) && Object.keys(step).join() !== 'expect',
    );
    return { ...setup, steps: steps.slice(0, end < 0 ? undefined : end).filter(isFairPlay) };
  });
}

async function follow(world: World, { steps, ...setup }: Script, turns = Infinity): Promise<Run> {
  const opening = (setup.opening ?? 0) % openingsOf(world).length;
  const run = await Run.start(world, { ...setup, opening });
  for (const step of steps.filter(isFairPlay))
    if (!run.isOver(turns)) await run.play({ ...step, expect: undefined });
  return run;
}

/**
 * Goes on from where an earlier run broke new ground, so that what is merely rare or late is not
 * reported as out of reach. A scout is no fair sample, and stays out of the charts and the counts.
 */
async function scout(
  { world, reach }: Observer,
  words: RandomWords,
  dice: Dice,
  turns: number,
): Promise<void> {
  const lead = dice.pick([...reach.leads.values()], ({ steps }) => steps.length + 1) ?? {
    steps: [],
  };
  const steps = lead.steps.slice(
    0,
    Math.max(0, lead.steps.length - dice.integer(0, MOST_STEPS_BACK)),
  );
  const run = await follow(world, { ...lead, steps }, turns * FARTHEST);
  await playAtRandom(run, words, dice, run.session.snapshot.state.turn + turns);
  reach.add(run);
}

/** `goOn` is asked after each run, with how many are done. The same seed gives the same report. */
export async function explore(
  world: World,
  { runs, turns, seed }: Exploration,
  goOn: (done: number) => boolean | Promise<boolean> = () => true,
): Promise<Report> {
  const observer = new Observer(world, { hasNarrator: false });
  const words = new RandomWords(world);
  for (const test of fairTests(world)) observer.reach.add(await follow(world, test));
  for (let done = 0; done < runs;) {
    const opening = done % openingsOf(world).length;
    const run = await Run.start(
      world,
      withRandomAnswers(world, { seed: `${seed}.${done}`, ...(opening && { opening }) }),
    );
    const dice = new Dice(`auto-play:${seed}.${done}`);
    await playAtRandom(run, words, dice, turns);
    observer.add(run);
    if (++done % RUNS_FOR_EACH_SCOUT === 0 && observer.reach.missing.size)
      await scout(observer, words, dice, turns);
    if (!(await goOn(done))) break;
  }
  return reportOf(observer);
}
