import { without, type JsonTable } from '$lib/base/json';
import { NARRATOR, presentIds } from '../state/cast';
import type { Step } from '../step/step';
import { hasViews, viewOfStep } from './view';

/** Who hears a step. Until a turn's speaker is settled, that is as things stand. */
function audienceOf({ world, state, scene }: Step): string[] {
  return (
    scene.witnesses ?? (scene.whisper ? [scene.speaker ?? NARRATOR] : presentIds(world, state))
  );
}

/**
 * Fills in a text that waits for a later prompt. It may quote a message or a kept value, so it is
 * kept to those for whom it comes out the same from what they know.
 */
export function fillAndKeep(
  step: Step,
  source: string,
  locals: JsonTable,
  fill: (step: Step, locals: JsonTable) => string,
): string {
  if (!/\{\{|<%/.test(source) || !hasViews(step)) return fill(step, locals);
  const audience = [NARRATOR, ...audienceOf(step)];
  const speakers = [NARRATOR, ...(step.world.cast ?? []).map(({ id }) => id)];
  const whole = fill(step.fork(), locals);
  const knownTo = speakers.filter((id) => {
    const view = viewOfStep(step, id);
    if (audience.includes(id)) return fill(view, locals) === whole;
    const absent = view.fork({ ...view.scene, said: '' });
    return fill(absent, without(without(locals, 'event'), 'param')) === whole;
  });
  const text = fill(step, locals);
  if (knownTo.length < speakers.length)
    step.state.keptTexts = [...(step.state.keptTexts ?? []), { text, knownTo }];
  return text;
}

/** Forgets who may read the texts that no longer wait. */
export function forgetSpentTexts({ state }: Step): void {
  if (!state.keptTexts) return;
  const waiting = [...state.context, ...Object.values(state.instructions).map(({ text }) => text)];
  state.keptTexts = state.keptTexts.filter(({ text }) => waiting.includes(text));
}
