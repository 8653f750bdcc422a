import type { Json, JsonTable } from '$lib/base/json';
import { Dice } from '$lib/engine/expression/dice';
import type { Asked } from '$lib/engine/moves/form';
import { openingsOf, prepareStory } from '$lib/engine/moves/open';
import type { Script, World } from '$lib/engine/world/types';

const MOST_POINTS = 1000;

function answer(asked: Asked, dice: Dice): Json {
  if (asked.type === 'text') return asked.value;
  if (asked.type === 'roll') return dice.integer(0, asked.rerolls);
  if (asked.type === 'choice') {
    const drawn = asked.options.map(({ value }) => ({ value, order: dice.fraction() }));
    return drawn
      .sort((a, b) => a.order - b.order)
      .slice(0, asked.picks ?? 1)
      .map(({ value }) => value);
  }
  const stats = asked.stats.map((stat) => ({ ...stat }));
  for (let left = Math.min(asked.left, MOST_POINTS); left > 0; left--) {
    const stat = dice.pick(stats.filter(({ given, room }) => given < room));
    if (stat) stat.given++;
  }
  return Object.fromEntries(stats.map(({ target, given }) => [target, given]));
}

/** A run's set-up with the start form filled in at random, so that every kind of character is played. */
export function withRandomAnswers(
  world: World,
  setup: Omit<Script, 'steps'>,
): Omit<Script, 'steps'> {
  if (!world.questions?.length) return setup;
  const { seed, persona } = setup;
  const dice = new Dice(`${seed}:answers`);
  const opening = openingsOf(world)[setup.opening ?? 0]?.id ?? '';
  const answers: JsonTable = {};
  // What is asked, and what is offered, follows the answers before it.
  for (const { id } of world.questions) {
    const { asked } = prepareStory(
      { world, seed, persona, path: [], now: 0 },
      { opening, answers },
    );
    const question = asked.find((each) => each.id === id);
    if (question) answers[id] = answer(question, dice);
  }
  return { ...setup, answers };
}
