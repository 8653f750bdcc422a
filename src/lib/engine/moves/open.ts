import { runChain } from '../behaviors/chain';
import { applyEffect } from '../behaviors/effects';
import { expandMacros } from '../macros/expand';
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

/** Begins a story: starting values, the opening's `set`, its own directives, then start behaviors. */
export function openStory(
  scene: Scene,
  { opening: openingId, carried }: Omit<OpeningInput, 'kind'>,
): Outcome {
  const { world } = scene;
  const openings = openingsOf(world);
  const opening = openings.find(({ id }) => id === openingId) ?? openings[0];
  const start = { ...emptyState(hash(String(scene.seed ?? 0))), opening: opening.id };
  const step = new Step(scene, reconcile(world, start).state);

  for (const directive of settingOf(world, opening.set ?? {}))
    write(step, { ...directive, source: 'opening' });
  const carryWrites = (): void => {
    for (const directive of carried?.writes ?? []) write(step, { ...directive, source: 'code' });
    runFormulas(step);
  };
  carryWrites();
  const { text, directives, cues } = parseReply(
    world,
    expandMacros(opening.text, step, `opening:${opening.id}`),
  );
  for (const directive of directives) write(step, { ...directive, source: 'opening' });
  for (const cue of cues) applyCue(step, cue, 'opening');
  runFormulas(step);
  runChain(step, [{ kind: 'start' }]);
  if (carried) {
    // The text has shown these values. They also outlast the opening's own changes.
    carryWrites();
    for (const effect of carried.effects)
      applyEffect({ step, id: 'code', locals: {} }, effect, 'code');
  }
  followMusic(step, text);
  step.advanceDice();
  return { state: step.state, trace: step.trace, text };
}
