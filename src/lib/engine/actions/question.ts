import type { Json } from '$lib/base/json';
import { expandMacros } from '../macros/expand';
import { variablesShownTo } from '../state/access';
import { viewFor } from '../state/view';
import type { Step } from '../step/step';
import { latestMessages } from '../story/messages';
import type { Attempt } from '../story/ruling';
import { askFor, type Ask } from './choices';
import { nodesSinceReply } from './told';

/** What the referee is asked about a move. It holds no die, no rule and nothing hidden from the model. */
export interface RefereeQuestion {
  actions: { id: string; means: string; params: Ask[] }[];
  values: Record<string, Json>;
  lastReply: string;
  /** The buttons pressed since. */
  pressed: Attempt[];
  said: string;
}

/** Undefined if there are no words to read, or nothing that they could do. */
export function refereeQuestion(turn: Step): RefereeQuestion | undefined {
  const { world, state, scene, trace } = turn;
  if (!scene.said || trace.ending || !world.actions?.some(({ means }) => means)) return undefined;
  const step = turn.fork();
  const actions = world.actions.flatMap(({ id, means, params = {}, ...action }) =>
    means && step.holds(action.if)
      ? {
          id,
          means: expandMacros(means, step, id),
          params: Object.entries(params).map(([key, param]) => askFor('model', step, key, param)),
        }
      : [],
  );
  if (!actions.length) return undefined;
  const shown = variablesShownTo('model', world, state);
  return {
    actions,
    values: Object.fromEntries(shown.map(({ id }) => [id, viewFor('model', world, state, id)])),
    lastReply: latestMessages(scene, 1, 'assistant').join(''),
    pressed: nodesSinceReply(scene.path)
      .flatMap((node) => node.trace.rulings ?? [])
      .map(({ action, params }) => ({ action, params })),
    said: scene.said,
  };
}
