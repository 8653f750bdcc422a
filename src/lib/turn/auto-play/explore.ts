// Auto-play with no model: seeded runs of random presses, keys and legal changes.
import { clockIntervals } from '$lib/engine/behaviors/actions';
import { expandMacros } from '$lib/engine/macros/expand';
import { Dice } from '$lib/engine/state/dice';
import { Step } from '$lib/engine/state/step';
import { openingsOf } from '$lib/engine/story/open';
import type { World } from '$lib/engine/world/types';
import { reportOf, type Report } from './findings';
import { Observer } from './observer';
import { pressesOf } from './presses';
import { RandomChanges } from './random-changes';
import { RandomWords } from './random-words';
import { Run } from './run';

export interface Exploration {
  runs: number;
  /** The most in one run. An ending stops it sooner. */
  turns: number;
  seed: number;
}

/** Players differ: a run keeps one of these percent chances of pressing one more button. */
const EAGERNESS = [0, 15, 40, 70];
const MOST_PRESSES = 5;

async function playAtRandom(run: Run, words: RandomWords, turns: number): Promise<void> {
  const { runner } = run;
  const { world } = runner;
  const dice = new Dice(`auto-play:${runner.story.seed}`);
  const changes = new RandomChanges(world, dice);
  const eagerness = dice.pick(EAGERNESS) ?? 0;
  const intervals = clockIntervals(world);
  const spoken = (text: string): string =>
    text.includes('{{')
      ? expandMacros(text, new Step(runner.sceneAfter(runner.story.head), runner.state), 'key')
      : text;

  while (!run.isOver(turns)) {
    let said: string | undefined;
    for (let n = 0; n < MOST_PRESSES && !said && dice.chance(eagerness); n++) {
      const { action, params, say } = dice.pick(pressesOf(world, runner.state)) ?? {};
      if (action) await run.play({ action, ...(params && { params }) });
      if (run.isOver(turns)) return;
      said = say;
    }
    for (const clock of intervals) if (dice.chance(50)) await run.play({ clock });
    if (run.isOver(turns)) return;
    await run.play({
      say: said ?? spoken(words.message(dice)),
      reply: [spoken(words.reply(dice)), ...changes.directives(runner.state)].join(' '),
    });
  }
}

/** `goOn` is asked after each run, with how many are done. The same seed gives the same report. */
export async function explore(
  world: World,
  { runs, turns, seed }: Exploration,
  goOn: (done: number) => boolean | Promise<boolean> = () => true,
): Promise<Report> {
  const observer = new Observer(world, { hasNarrator: false });
  const words = new RandomWords(world);
  for (let done = 0; done < runs;) {
    const opening = done % openingsOf(world).length;
    const run = await Run.start(world, { seed: `${seed}.${done}`, ...(opening && { opening }) });
    await playAtRandom(run, words, turns);
    observer.add(run);
    if (!(await goOn(++done))) break;
  }
  return reportOf(observer);
}
