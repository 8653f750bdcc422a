import { passingRules } from './passing-rules';
import { isSecret, viewFor } from '../state/view';
import { equal, printValue, type Json } from '$lib/base/json';
import type { LiveVariable } from '../state/access';
import type { Write } from '../state/operation';
import type { Step } from '../step/step';
import { isReply } from '../story/node';
import { shorten } from '$lib/base/text';
import { tagged } from '../story/prompt-part';
import { startingValue } from '../state/fit';

const LONGEST_VALUE = 50_000;
const MOST_CHANGES = 12;

/** One line, so that a value cannot pose as another variable or close the block. */
function oneLine(value: Json, most: number): string {
  const text = printValue(value).replace(/data:[\w/+.-]{1,40};base64,[\w+/=]+/g, '(a file)');
  return shorten(text, most).replace(/\r?\n/g, '\\n').replaceAll('</', '<\\/');
}

function describeWrite({
  variable,
  path,
  op,
  value,
  from,
  to,
  outcome,
  reason,
  text,
}: Write): string {
  if (outcome === 'refused') return `Refused ${oneLine(text, 160)}: ${reason}`;
  const brief = (item: Json | undefined): string => (item === undefined ? '' : oneLine(item, 160));
  const change =
    to === undefined ? `${op} ${brief(value)}` : `${brief(from) || 'nothing'} → ${brief(to)}`;
  return `${[variable, ...path].join('.')}: ${change.trim()}${reason ? ` (${reason})` : ''}`;
}

/** What the gate did from the last reply on: the model's own requests, then actions and corrections. */
function recentWrites({ scene: { path }, trace }: Step): Write[] {
  const since = path.slice(Math.max(1, path.findLastIndex(isReply)));
  return [...since.flatMap((node) => node.trace.writes), ...trace.writes];
}

/** What follows the player's message: the values, what lately happened to them, and the reminder. */
export function stateBlock(
  step: Step,
  shown: LiveVariable[],
  writable: LiveVariable[],
  tracking = false,
): string {
  const { world, state } = step;
  const mode = world.settings?.showState ?? 'all';
  const canWrite = new Set(writable.map(({ id }) => id));
  const isShown = new Set(mode === 'none' ? [] : shown.map(({ id }) => id));
  const values = shown
    .filter(
      ({ id, variable }) =>
        isShown.has(id) && (mode === 'all' || !equal(state.variables[id], startingValue(variable))),
    )
    .map(
      ({ id }) =>
        `${id}: ${oneLine(viewFor('model', world, state, id), LONGEST_VALUE)}${canWrite.has(id) ? '' : ' (read-only)'}`,
    );
  const changes = recentWrites(step).filter((write) => {
    const { variable, outcome, source, moved } = write;
    if (outcome === 'refused')
      return (
        source === 'directive' &&
        (isShown.has(variable) || !Object.hasOwn(world.variables, variable))
      );
    const isNews = moved || outcome === 'adjusted';
    return isNews && isShown.has(variable) && !isSecret(world, write, 'model');
  });
  return [
    tagged('game-state', values),
    passingRules(step, shown, writable, tracking),
    tagged('last-turn-changes', changes.slice(-MOST_CHANGES).map(describeWrite)),
    writable.length
      ? '<state-reminder>End your reply with a directive for each value that it changes.</state-reminder>'
      : '',
  ]
    .filter(Boolean)
    .join('\n');
}
