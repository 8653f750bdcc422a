// A step as one reader knows it. What comes out the same there gives no secret away.
import { isTable, own, type Json, type JsonTable } from '$lib/base/json';
import { memo } from '$lib/base/memo';
import { variablesShownTo } from '../state/access';
import { someField } from '../state/fields';
import { isSecret, viewFor, type Reader } from '../state/view';
import type { Field, World } from '../world/types';
import type { Step } from './step';

const secretsFrom = memo(({ variables }: World): Record<Reader, boolean> => {
  const has = (test: (field: Field) => boolean): boolean =>
    Object.values(variables).some((variable) => someField(variable, test));
  const comesAndGoes =
    has((field) => field.if !== undefined || field.show !== undefined) ||
    Object.values(variables).some(({ enabled, group }) => enabled === false || group);
  return {
    model:
      comesAndGoes ||
      Object.values(variables).some(({ knownTo }) => knownTo) ||
      has(({ model }) => model === 'hidden'),
    player: comesAndGoes || has(({ player }) => player === 'hidden'),
  };
});

export function hidesAnythingFrom(reader: Reader, { world, state }: Step): boolean {
  return (
    secretsFrom(world)[reader] ||
    Object.entries(state.switches).some(([key, isOn]) => !isOn && key.startsWith('variable:'))
  );
}

/** A copy in which whatever is hidden from this reader does not exist. Given `only`, no other variable does. */
export function seenBy(reader: Reader, step: Step, only?: string[]): Step {
  const { world, state } = step;
  const seen = step.fork();
  if (!hidesAnythingFrom(reader, step)) return seen;
  seen.state.variables = Object.fromEntries(
    variablesShownTo(reader, world, state)
      .filter(({ id }) => only?.includes(id) ?? true)
      // What comes of this is told to whoever answers.
      .filter(({ variable }) => reader === 'player' || !variable.knownTo)
      .map(({ id }) => [id, viewFor(reader, world, state, id)]),
  );
  return seen;
}

/** The names that cannot hold a secret. A `let`, a row's fields and a hidden change may. */
export function openLocals(reader: Reader, { world }: Step, locals: JsonTable): JsonTable {
  const { param, event, it } = locals;
  const changed = isTable(event) ? event.variable : undefined;
  const isHidden =
    typeof changed === 'string' &&
    (isSecret(world, { variable: changed, path: [] }, reader) ||
      (reader === 'model' && own(world.variables, changed)?.knownTo));
  const isRaised =
    isTable(event) && changed === undefined && !world.actions?.some(({ id }) => id === event.name);
  const open: Record<string, Json | undefined> = {
    ...(!isRaised && { param }),
    ...(!isRaised && !isHidden && { event }),
    it: isTable(it) ? { name: it.name ?? null } : it,
    'it.id': own(locals, 'it.id'),
  };
  return Object.fromEntries(
    Object.entries(open).filter(([, value]) => value !== undefined),
  ) as JsonTable;
}
