// Changes as the narrator reads them. Each is reported once, with its cause.
import { isContainer, printValue, type Json } from '$lib/base/json';
import { shorten } from '$lib/base/text';
import { isHiddenFrom } from '../actions/reasons';
import { untoldTraces } from '../actions/told';
import { fieldAt, someField } from '../state/fields';
import type { Source, Write } from '../state/operation';
import type { Step } from '../step/step';
import { isReply } from '../story/node';
import type { Trace } from '../story/trace';

export const MOST_CHANGES = 12;
const LONGEST_CHANGE = 160;

const CAUSES: Record<Source, string> = {
  directive: 'your directive',
  tracking: 'tracked from your reply',
  behavior: 'the game’s rules',
  code: 'the game’s rules',
  macro: 'the game’s rules',
  formula: 'computed',
  opening: 'the opening',
  player: 'the player’s correction',
};

/** One line, so that a value cannot pose as another variable or close the block. */
export function oneLine(value: Json, most: number): string {
  const text = printValue(value).replace(/data:[\w/+.-]{1,40};base64,[\w+/=]+/g, '(a file)');
  return shorten(text, most).replace(/\r?\n/g, '\\n').replaceAll('</', '<\\/');
}

export const targetOf = ({ variable, path }: Write): string => [variable, ...path].join('.');

export function causeWords({ world }: Step, { source, by }: Write): string {
  const name = by && world.behaviors.find(({ id }) => id === by)?.name;
  return name ? `the rule “${name}”` : CAUSES[source];
}

export function changeWords({ world }: Step, write: Write): string {
  const { variable, path, op, value, from, to, reason } = write;
  const field = fieldAt(world, variable, path);
  const mayTell =
    isContainer(value) && field && someField(field, ({ model }) => model === 'hidden');
  const brief = (item: Json | undefined): string =>
    item === undefined || mayTell ? '' : oneLine(item, LONGEST_CHANGE);
  const change =
    to === undefined ? `${op} ${brief(value)}` : `${brief(from) || 'nothing'} → ${brief(to)}`;
  return `${targetOf(write)}: ${change.trim()}${reason ? ` (${reason})` : ''}`;
}

export const changeLine = (step: Step, write: Write): string =>
  `${changeWords(step, write)} (${causeWords(step, write)})`;

export const listsValues = ({ world }: Step): boolean => world.settings?.showState !== 'none';

export function isNews(step: Step, write: Write): boolean {
  const isChange = write.moved || write.outcome === 'adjusted';
  return isChange && listsValues(step) && !isHiddenFrom('model', step, write);
}

const outsideRulings = ({ writes, rulings = [] }: Trace): Write[] =>
  writes.filter((_, i) => !rulings.some(({ writes: [start, end] }) => i >= start && i < end));

/** What the gate did since the last prompt, less what a ruling or that prompt's forecast tells. */
export function recentChanges(step: Step): string[] {
  const { world, scene } = step;
  const { writes = [], told = 0, coming = [] } = scene.path.findLast(isReply)?.trace ?? {};
  const linesFor = (write: Write): string[] => {
    if (write.outcome !== 'refused') return isNews(step, write) ? [changeLine(step, write)] : [];
    const isKnown =
      !Object.hasOwn(world.variables, write.variable) ||
      (listsValues(step) && !isHiddenFrom('model', step, { ...write, path: [] }));
    return write.source === 'directive' && isKnown
      ? [`Refused ${oneLine(write.text, LONGEST_CHANGE)}: ${write.reason}`]
      : [];
  };
  return [
    ...writes
      .slice(told)
      .flatMap(linesFor)
      .filter((line) => !coming.includes(line)),
    ...untoldTraces(step).flatMap(outsideRulings).flatMap(linesFor),
  ].slice(-MOST_CHANGES);
}
