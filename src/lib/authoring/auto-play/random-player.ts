import { clockIntervals } from '$lib/engine/behaviors/actions';
import { expandMacros } from '$lib/engine/macros/expand';
import type { Dice } from '$lib/engine/expression/dice';
import { Step } from '$lib/engine/step/step';
import { pressesByCode, pressesOf } from './presses';
import { RandomChanges } from './random-changes';
import type { RandomWords } from './random-words';
import type { Run } from './run';

/** Players differ: a run keeps one of these percent chances of pressing one more button. */
const EAGERNESS = [0, 15, 40, 70];
const MOST_PRESSES = 5;

/** Plays on until turn `turns`, with random presses, keys and legal changes. */
export async function playAtRandom(
  run: Run,
  words: RandomWords,
  dice: Dice,
  turns: number,
): Promise<void> {
  const { session } = run;
  const { world } = session.snapshot;
  const changes = new RandomChanges(world, dice);
  const eagerness = dice.pick(EAGERNESS) ?? 0;
  const intervals = clockIntervals(world);
  const spoken = (text: string): string =>
    text.includes('{{')
      ? expandMacros(
          text,
          new Step(session.sceneAfter(session.snapshot.story.head), session.snapshot.state),
          'key',
        )
      : text;

  while (!run.isOver(turns)) {
    let said: string | undefined;
    for (let n = 0; n < MOST_PRESSES && !said && dice.chance(eagerness); n++) {
      const presses = [...pressesOf(world, session.snapshot.state), ...pressesByCode(world)];
      const { action, params, say } = dice.pick(presses) ?? {};
      if (action) await run.play({ action, ...(params && { params }) });
      if (run.isOver(turns)) return;
      said = say;
    }
    for (const clock of intervals) if (dice.chance(50)) await run.play({ clock });
    if (run.isOver(turns)) return;
    await run.play({
      say: said ?? spoken(words.message(dice)),
      reply: [spoken(words.reply(dice)), ...changes.directives(session.snapshot.state)].join(' '),
    });
  }
}
