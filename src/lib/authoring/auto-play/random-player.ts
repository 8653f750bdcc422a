import { findAction } from '$lib/engine/actions/find';
import { clockIntervals } from '$lib/engine/behaviors/actions';
import type { Dice } from '$lib/engine/expression/dice';
import { expandMacros } from '$lib/engine/macros/expand';
import { Step } from '$lib/engine/step/step';
import type { Attempt } from '$lib/engine/story/ruling';
import type { Choice } from '$lib/engine/world/types';
import { deedsOpen } from './attempts';
import { Chooser, type Experience } from './chooser';
import { pressesByCode, pressesOf } from './presses';
import { RandomChanges } from './random-changes';
import type { RandomWords } from './random-words';
import type { Run } from './run';

/** What lasts from one run to the next. */
export interface Habits {
  words: RandomWords;
  experience: Experience;
}

/** Players differ: a run keeps one of these percent chances of pressing one more button. No scout is idle. */
const EAGERNESS = [0, 15, 40, 70];
const MOST_PRESSES = 5;
const DEED_PERCENT = 95;

const attemptOf = ({ action = '', params }: Choice): Attempt => ({
  action,
  ...(params && { params }),
});

/** Plays on until turn `turns`, with random presses, deeds, keys and legal changes. */
export async function playAtRandom(
  run: Run,
  { words, experience }: Habits,
  dice: Dice,
  turns: number,
): Promise<void> {
  const { session } = run;
  const { world } = session.snapshot;
  const changes = new RandomChanges(world, dice);
  const chooser = new Chooser(run, dice, experience);
  const eagerness = dice.pick(EAGERNESS.slice(run.moments.at(-1)?.steps ? 1 : 0)) ?? 0;
  const intervals = clockIntervals(world);
  const spoken = (text: string): string =>
    text.includes('{{')
      ? expandMacros(
          text,
          new Step(session.sceneAfter(session.snapshot.story.head), run.state),
          'key',
        )
      : text;
  // What can be done in words is, so that it takes a turn.
  const buttons = (): Choice[] =>
    [...pressesOf(world, run.state), ...pressesByCode(world)].filter(
      ({ action = '' }) => !findAction(world, action)?.means,
    );

  while (!run.isOver(turns)) {
    let said: string | undefined;
    for (let n = 0; n < MOST_PRESSES && !said && dice.chance(eagerness); n++) {
      const press = chooser.choose(buttons);
      if (!press) break;
      await chooser.take(press, async () =>
        press.action ? run.play(attemptOf(press)) : undefined,
      );
      if (run.isOver(turns)) return;
      said = press.say;
    }
    for (const clock of intervals) if (dice.chance(50)) await run.play({ clock });
    if (run.isOver(turns)) return;
    const deed = !said && dice.chance(DEED_PERCENT) ? chooser.choose(deedsOpen) : undefined;
    const play = (): Promise<void> =>
      run.play({
        say: said ?? spoken(words.message(dice)),
        ...(deed && { does: [attemptOf(deed)] }),
        reply: [spoken(words.reply(dice)), ...changes.directives(run.state)].join(' '),
      });
    await (deed ? chooser.take(deed, play) : play());
  }
}
