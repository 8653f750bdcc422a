// Why something is refused, put once for the player and once for the narrator.
import { own, type JsonTable } from '$lib/base/json';
import { expandForPlayer } from '../macros/expand';
import { showsSecret } from '../macros/secrets';
import { isVariableOn } from '../state/access';
import { isKnownTo } from '../state/cast';
import { fieldAt } from '../state/fields';
import type { Write } from '../state/operation';
import { variableName } from '../state/targets';
import { isSecret, type Reader } from '../state/view';
import type { Step } from '../step/step';
import type { World } from '../world/types';

export type Reason = Record<Reader, string>;

export const NOT_NOW = 'It cannot be done now.';

export const forBoth = (text: string): Reason => ({ model: text, player: text });

const forEach = (say: (reader: Reader) => string): Reason => ({
  model: say('model'),
  player: say('player'),
});

/** A writer's own words, unless they would give a secret away. */
export function writtenReason(step: Step, text: string | undefined, locals: JsonTable): Reason {
  return forEach((reader) =>
    !text || showsSecret(reader, text, step, locals)
      ? NOT_NOW
      : expandForPlayer(text, step.fork(), 'reason', locals),
  );
}

export function isHiddenFrom(
  reader: Reader,
  { world, state, scene }: Step,
  write: Pick<Write, 'variable' | 'path' | 'offstage'>,
): boolean {
  const speaker = scene.view ? scene.view.member?.id : scene.speaker;
  if (reader === 'model' && !isKnownTo(own(world.variables, write.variable) ?? {}, speaker))
    return true;
  return isSecret(world, write, reader) || !isVariableOn(world, state, write.variable);
}

/** What the player calls the value that a write is aimed at. */
export function nameOfWritten(
  world: World,
  { variable, path }: Pick<Write, 'variable' | 'path'>,
): string {
  const keys = [variable, ...path];
  return keys
    .map((key, i) => variableName(key, fieldAt(world, variable, path.slice(0, i))))
    .join(' › ');
}

/** The gate's refusal of one of an action's changes. `isOpen` says who may know the value asked for. */
export function gateReason(step: Step, write: Write, isOpen: (reader: Reader) => boolean): Reason {
  const { op, reason = '', refusal } = write;
  const name = nameOfWritten(step.world, write);
  const item = op === 'delete' ? /has no (?:item |row )?"(.+)"$/.exec(reason)?.[1] : undefined;
  return forEach((reader) => {
    // Who will answer is not settled yet.
    const isKept = reader === 'model' && own(step.world.variables, write.variable)?.knownTo;
    if (isKept || isHiddenFrom(reader, step, write)) return NOT_NOW;
    if (refusal === 'overdrawn') return `There is not enough ${name}.`;
    if (!isOpen(reader)) return NOT_NOW;
    return item ? `There is no ${item} in ${name}.` : `${name} cannot change: ${reason}.`;
  });
}
