// Why a variable never moved, a behavior never fired or an entry was never sent.
import { whyFalse } from '../explain/clause';
import { replayNode, type Round } from '../explain/replay';
import { whyOff } from '../explain/switched-off';
import { whyNotIn } from '../explain/why-behavior';
import { partKey, refName, type WorldPart } from '../parts/parts';
import { referencesOf } from '../references/references';
import { isKeyed } from '$lib/engine/lore/entry-index';
import { memo } from '$lib/base/memo';
import { modelCanWrite } from '$lib/engine/state/access';
import { Step } from '$lib/engine/step/step';
import { variableName } from '$lib/engine/state/targets';
import type { Entry, Variable, World } from '$lib/engine/world/types';
import type { Observer } from './observer';
import type { Run } from './run';
import { quotedList } from '../kinds/triggers';
import { whyBarred } from '../explain/why-action';

const roundsOf = memo(({ session, path }: Run): Round[] =>
  path.flatMap(
    (node) =>
      replayNode(session.sceneAfter(node.parent), session.stateAt(node.parent), node).rounds,
  ),
);

const endOf = ({ session, path, state }: Run): Step =>
  new Step(session.sceneAfter(path.at(-1)?.id ?? null), state);

const rounded = (value: number): number => +value.toFixed(2);

const MOST_NAMED = 4;

/** The names of the behaviors and actions that change a variable. */
function writersOf(world: World, id: string): string[] {
  const names = referencesOf(world).flatMap(({ from, to, use }) =>
    (from.kind === 'behavior' || from.kind === 'action') && use === 'writes' && to.id === id
      ? refName(world, from)
      : [],
  );
  return [...new Set(names)];
}

/** How far the numbers in an item's conditions went, and which behaviors took them there. */
function spansRead({ world, reach }: Observer, item: WorldPart): string[] {
  const read = referencesOf(world).flatMap(({ from, to, path }) => {
    const isCondition = path.at(-1) === 'if' || path.at(-1) === 'becomes';
    const span = isCondition && partKey(from) === partKey(item) && reach.spans.get(to.id);
    if (!span) return [];
    const [low, high] = [rounded(span.low), rounded(span.high)];
    const writers = writersOf(world, to.id);
    const by =
      writers.length && writers.length <= MOST_NAMED
        ? ` It is changed by ${quotedList(writers)}.`
        : '';
    return `${variableName(to.id, world.variables[to.id])} stayed ${low === high ? `at ${low}` : `between ${low} and ${high}`}.${by}`;
  });
  return [...new Set(read)];
}

function whyStill({ world }: Observer, id: string, variable: Variable): string {
  if (variable.formula !== undefined) return 'Its formula always gave the same result.';
  if (modelCanWrite(variable))
    return 'The narrator may change it, but did not. See that its behavior rules say when to.';
  return writersOf(world, id).length
    ? 'Only behaviors or actions change it, and none of them did.'
    : 'Neither the narrator nor any behavior or action changes it. That is fine for a constant.';
}

function whyUnsent({ reach }: Observer, run: Run, entry: Entry): string {
  if (reach.matched.has(entry.id))
    return 'It matched, but always lost to the lore budget or to a draw.';
  const step = endOf(run);
  const cause = whyOff(step, 'entry', entry) ?? whyFalse(entry.if, step.scope());
  if (cause) return `In one run: ${cause}`;
  if (entry.slot !== undefined) return `It waits for its slot “${entry.slot}” to be switched on.`;
  if (entry.delay) return `It waits until the story has ${entry.delay} messages.`;
  if (!isKeyed(entry)) return 'Its condition never held while a prompt was being made.';
  const when = entry.if === undefined ? '' : ' while its condition held';
  return `None of its keys (${quotedList(entry.keys ?? [])}) matched${when}.`;
}

export function whyNever(
  observer: Observer,
  sample: Run,
  item: WorldPart<'variable' | 'behavior' | 'entry' | 'action'>,
): string {
  if (item.kind === 'variable') return whyStill(observer, item.id, item.data);
  if (item.kind === 'action') {
    const barred = whyBarred(endOf(sample), item.data);
    return [
      ...spansRead(observer, item),
      barred
        ? `In one run: ${barred}`
        : 'Nothing offered it, or one of its changes was always refused.',
    ].join(' ');
  }
  const cause =
    item.kind === 'entry'
      ? whyUnsent(observer, sample, item.data)
      : `In one run: ${whyNotIn(roundsOf(sample), item.data)}`;
  return [...spansRead(observer, item), cause].join(' ');
}
