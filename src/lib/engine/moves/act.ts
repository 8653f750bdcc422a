import { endBatch, runChain, valuesOf } from '../behaviors/chain';
import { applyEffects } from '../behaviors/effects/table';
import { resolveAttempt } from '../actions/resolve';
import { hash } from '../expression/dice';
import { findMember, isListed } from '../state/cast';
import type { GameState } from '../state/game-state';
import { write } from '../step/gate';
import { Step, type Scene } from '../step/step';
import type { ActionInput, CastChange, CorrectionInput } from '../story/node';
import { followMusic } from '../stage/soundtrack';
import type { Outcome } from './outcome';
import { asRenamed } from '../state/renamed';

function outcomeOf(step: Step): Outcome {
  followMusic(step);
  if (step.hasRolled) step.advanceDice();
  return { state: step.state, trace: step.trace, text: '' };
}

export function act(scene: Scene, before: GameState, { action, params }: ActionInput): Outcome {
  if (typeof action === 'string') {
    const step = new Step(scene, before);
    const { reason } = resolveAttempt(step, { action, params }, 'button') ?? {};
    if (reason)
      return {
        state: before,
        trace: { ...step.trace, notices: [{ text: reason, style: 'warning' }] },
        text: '',
      };
    return outcomeOf(step);
  }
  // A tick rolls from its own time, so that a miss needs no node to move the dice on.
  const step = new Step(scene, { ...before, dice: hash(`${before.dice}:${scene.now}`) });
  runChain(step, [{ kind: 'clock', seconds: action.clock }]);
  followMusic(step);
  return { state: { ...step.state, dice: before.dice }, trace: step.trace, text: '' };
}

function changeCast({ world, state }: Step, change: CastChange): void {
  const member = findMember(world, change.member);
  for (const key of ['away', 'muted'] as const) {
    if (!member || change[key] === undefined) continue;
    const others = state[key]?.filter((id) => !isListed(member, [id])) ?? [];
    state[key] = change[key] ? [...others, member.id] : others;
  }
}

/** Writes made directly, by the player or by world code. */
export function correct(
  scene: Scene,
  before: GameState,
  { source, writes, effects = [], quiet, cast }: CorrectionInput,
): Outcome {
  const step = new Step(scene, before);
  const values = valuesOf(before);
  if (cast) changeCast(step, cast);
  for (const directive of writes)
    write(step, { ...asRenamed(step.world, directive, step.state.renamed), source });
  const raised = applyEffects({ step, id: source, locals: {}, source }, effects);
  const batch = endBatch(step, values);
  runChain(step, quiet ? raised : [...raised, batch]);
  return outcomeOf(step);
}
