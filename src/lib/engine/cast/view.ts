// A secret is kept by never being sent: a prompt is built from a step that does not hold it.
import { memo } from '$lib/base/memo';
import { switchKey } from '../state/access';
import { findMember, isKnownTo, loneHost } from '../state/cast';
import type { GameState } from '../state/game-state';
import type { Step } from '../step/step';
import type { StoryNode } from '../story/node';
import { wasSent } from '../story/trace';
import type { World } from '../world/types';
import { witnessedPath } from './witnessed-path';

const keptParts = memo(({ entries, variables }: World) => ({
  entries: entries.filter(({ knownTo }) => knownTo),
  variables: Object.entries(variables).flatMap(([id, { knownTo }]) =>
    knownTo ? { id, knownTo } : [],
  ),
}));

/** The ids of the entries and variables that are kept from a speaker. */
export function keptFrom(
  world: World,
  speaker?: string,
): Record<'entries' | 'variables', string[]> {
  const unknown = (parts: { id: string; knownTo?: string[] }[]): string[] =>
    parts.flatMap((part) => (isKnownTo(part, speaker) ? [] : part.id));
  const { entries, variables } = keptParts(world);
  return { entries: unknown(entries), variables: unknown(variables) };
}

/** Whether anyone who could answer may know less than the whole story. */
export function hasViews({ world, state }: Step): boolean {
  const { entries, variables } = keptParts(world);
  return Boolean(world.cast?.length || state.firstCast || entries.length || variables.length);
}

/** An entry stays on only for one who was sent it, as the words that brought it in may be a secret. */
function ownTimers({ loreTimers }: GameState, path: readonly StoryNode[]): GameState['loreTimers'] {
  const timers = Object.entries(loreTimers);
  if (!timers.length) return loreTimers;
  const sent = path.findLast(({ trace }) => trace.prompt)?.trace.prompt?.entries.filter(wasSent);
  return Object.fromEntries(timers.filter(([id]) => sent?.some((entry) => entry.id === id)));
}

/** A copy of a step as one of the cast knows it, or with no `speaker`, as the narrator does. */
export function viewOfStep(step: Step, speaker = step.scene.speaker): Step {
  if (!hasViews(step)) return step.fork();
  const { world, scene, state } = step;
  const member = findMember(world, speaker);
  const witness = member ?? loneHost(world, state);
  const path = witnessedPath(scene.path, witness, state);
  const { entries, variables } = keptFrom(world, member?.id);
  const off = [
    ...entries.map((id) => switchKey('entry', id)),
    ...variables.map((id) => switchKey('variable', id)),
  ];
  const isKnown = (text: string): boolean =>
    !state.keptTexts?.some((kept) => kept.text === text && !isKnownTo(kept, member?.id));
  const view = { whole: scene.path, member, witness, entries: new Set(entries), variables };
  const copy = step.fork({ ...scene, path, view });
  Object.assign(copy.state, {
    switches: { ...state.switches, ...Object.fromEntries(off.map((key) => [key, false])) },
    // One-off context waits for the turn's first speaker.
    context: scene.follows ? [] : state.context.filter(isKnown),
    instructions: Object.fromEntries(
      Object.entries(state.instructions).filter(([, { text }]) => isKnown(text)),
    ),
    loreTimers: ownTimers(state, path),
  });
  return copy;
}
