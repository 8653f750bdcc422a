import { runChain } from '../behaviors/chain';
import { applyEffects } from '../behaviors/effects/table';
import { stillKept } from '../state/kept';
import { askQuestions, type Asked } from './form';
import { expandPassage } from '../macros/passage';
import { applyCue } from '../stage/cues';
import { settingOf } from '../reply/directive';
import { parseReply } from '../reply/parse-reply';
import { hash } from '../expression/dice';
import { runFormulas } from '../step/formulas';
import { emptyState } from '../state/game-state';
import { write } from '../step/gate';
import { reconcile } from '../step/reconcile';
import { Step, type Scene } from '../step/step';
import type { OpeningInput } from '../story/node';
import type { Opening, World } from '../world/types';
import { followMusic } from '../stage/soundtrack';
import type { Outcome } from './outcome';

/** A world with no opening still starts: the player speaks first. */
export function openingsOf(world: World): [Opening, ...Opening[]] {
  const [first = { id: 'opening-1', text: '' }, ...others] = world.openings;
  return [first, ...others];
}

/** Which opening a story began with, counted from 0. */
export function openingIndex({
  world,
  state,
}: {
  world: World;
  state: { opening: string };
}): number {
  return Math.max(
    0,
    world.openings.findIndex(({ id }) => id === state.opening),
  );
}

type Beginning = Omit<OpeningInput, 'kind'>;

function carryWrites(step: Step, { carried }: Beginning): void {
  for (const directive of carried?.writes ?? []) write(step, { ...directive, source: 'code' });
  runFormulas(step);
}

/** All that comes before the opening's text: starting and kept values, its `set`, and the start form. */
export function prepareStory(
  scene: Scene,
  beginning: Beginning,
): { step: Step; opening: Opening; asked: Asked[] } {
  const { world } = scene;
  const openings = openingsOf(world);
  const opening = openings.find(({ id }) => id === beginning.opening) ?? openings[0];
  const variables = stillKept(world, scene.kept);
  const start = { ...emptyState(hash(String(scene.seed ?? 0))), opening: opening.id, variables };
  const step = new Step(scene, reconcile(world, start).state);
  for (const directive of settingOf(world, opening.set ?? {}))
    write(step, { ...directive, source: 'opening' });
  runFormulas(step);
  const asked = askQuestions(step, beginning.answers);
  carryWrites(step, beginning);
  return { step, opening, asked };
}

/** Begins a story: what `prepareStory` sets, the opening's own directives, then start behaviors. */
export function openStory(scene: Scene, beginning: Beginning): Outcome {
  const { world } = scene;
  const { carried } = beginning;
  const { step, opening } = prepareStory(scene, beginning);
  const { text, directives, cues } = parseReply(
    world,
    expandPassage(opening.text, step, `opening:${opening.id}`, { reader: 'player' }),
  );
  for (const directive of directives) write(step, { ...directive, source: 'opening' });
  for (const cue of cues) applyCue(step, cue, 'opening');
  runFormulas(step);
  runChain(step, [{ kind: 'start' }]);
  if (carried) {
    // The text has shown these values. They also outlast the opening's own changes.
    carryWrites(step, beginning);
    applyEffects({ step, id: 'code', locals: {}, source: 'code' }, carried.effects);
  }
  followMusic(step, text);
  step.advanceDice();
  return { state: step.state, trace: step.trace, text };
}
