// Auto-play with no model: many seeded runs, and scouts for whatever those do not come to.
import { Dice } from '$lib/engine/expression/dice';
import { openingsOf } from '$lib/engine/moves/open';
import type { Script, ScriptStep, World } from '$lib/engine/world/types';
import { reportOf, type PlayReport } from './findings';
import { Observer } from './observer';
import { playAtRandom, type Habits } from './random-player';
import { RandomWords } from './random-words';
import { withRandomAnswers } from './random-answers';
import { Run } from './run';
import { patched } from '../edit/fields';

export interface Exploration {
  runs: number;
  /** The most in one run. An ending stops it sooner. */
  turns: number;
  seed: number;
}

const RUNS_FOR_EACH_SCOUT = 2;
/** A scout plays this share of a run's turns, and goes no deeper than this many runs end to end. */
const [SCOUTED, FARTHEST] = [0.5, 6];
/** A lead may be a dead end. A scout turns off up to this many steps early, and earlier each time. */
const MOST_STEPS_BACK = 3;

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

const UNCHECKED = { expect: undefined, told: undefined, notTold: undefined, notice: undefined };

async function follow(world: World, { steps, ...setup }: Script): Promise<Run> {
  const opening = (setup.opening ?? 0) % openingsOf(world).length;
  const run = await Run.start(world, { ...setup, opening });
  for (const step of steps.filter(isFairPlay))
    if (!run.state.ending) await run.play(patched(step, UNCHECKED));
  return run;
}

/**
 * Goes on from where an earlier run broke new ground, so that what is merely rare or late is not
 * reported as out of reach. A scout is no fair sample, and stays out of the charts and the counts.
 */
async function scout(
  { reach }: Observer,
  habits: Habits,
  dice: Dice,
  turns: number,
): Promise<void> {
  const lead = reach.nextLead(dice);
  if (!lead) return;
  const run = await lead.run.branch(
    Math.max(0, lead.steps - dice.integer(0, MOST_STEPS_BACK + lead.followed)),
  );
  await playAtRandom(
    run,
    habits,
    dice,
    Math.min(run.state.turn + turns * SCOUTED, turns * FARTHEST),
  );
  reach.add(run);
}

/** `goOn` is asked after each run, with how many are done. The same seed gives the same report. */
export async function explore(
  world: World,
  { runs, turns, seed }: Exploration,
  goOn: (done: number) => boolean | Promise<boolean> = () => true,
): Promise<PlayReport> {
  const observer = new Observer(world, { hasNarrator: false });
  const habits = { words: new RandomWords(world), experience: new Map() };
  for (const test of fairTests(world)) {
    // A test that cannot be played is for the tests to report.
    const run = await follow(world, test).catch(() => undefined);
    if (run) observer.reach.add(run);
  }
  for (let done = 0; done < runs;) {
    const opening = done % openingsOf(world).length;
    const run = await Run.start(
      world,
      withRandomAnswers(world, { seed: `${seed}.${done}`, ...(opening && { opening }) }),
    );
    const dice = new Dice(`auto-play:${seed}.${done}`);
    await playAtRandom(run, habits, dice, turns);
    observer.add(run);
    if (++done % RUNS_FOR_EACH_SCOUT === 0 && observer.reach.missing.size)
      await scout(observer, habits, dice, turns);
    if (!(await goOn(done))) break;
  }
  return reportOf(observer);
}
