// The trace in the player's words.
import { actionName } from '$lib/engine/behaviors/actions';
import { isTable, own, type Json } from '$lib/base/json';
import type { Write } from '$lib/engine/state/operation';
import { variableName } from '$lib/engine/state/targets';
import type { StoryNode } from '$lib/engine/story/node';
import { shorten } from '$lib/base/text';
import type { World } from '$lib/engine/world/types';

export interface Chip {
  name: string;
  change: string;
  /** Which way a number went. Whether that is good news is the story's business. */
  direction?: 'up' | 'down';
}

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** A value in a few words. An item goes by its name. */
export function showValue(value: Json | undefined): string {
  if (typeof value === 'number') return NUMBER.format(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value || 'none';
  if (Array.isArray(value)) return value.map(showValue).join(', ') || 'empty';
  if (!isTable(value)) return 'none';
  const title = value.name ?? value.id;
  if (title !== undefined) return showValue(title);
  return (
    Object.entries(value)
      .map(([key, item]) => `${key} ${showValue(item)}`)
      .join(', ') || 'empty'
  );
}

export const isSecret = (world: World, id: string): boolean =>
  own(world.variables, id)?.player === 'hidden';

export function targetName(
  world: World,
  { variable, path }: Pick<Write, 'variable' | 'path'>,
): string {
  return [
    variableName(variable, own(world.variables, variable)),
    ...path.filter((part) => part !== '-'),
  ].join(' › ');
}

export function describeChange({ op, value, from, to }: Write): string {
  const brief = (item: Json | undefined): string => shorten(showValue(item), 48);
  if (to !== undefined) return op === 'append' ? 'grew' : `${brief(from)} → ${brief(to)}`;
  if (op === 'delete')
    return value === undefined
      ? 'removed'
      : `− ${typeof value === 'number' ? `item ${value + 1}` : brief(value)}`;
  if (value === undefined) return 'changed';
  return op === 'push' || op === 'insert' ? `+ ${brief(value)}` : `→ ${brief(value)}`;
}

/** One chip for each value that ended up different, from where it began to where it ended. */
export function chipsOf(world: World, { trace }: StoryNode): Chip[] {
  const net = new Map<string, Write>();
  trace.writes.forEach((write, i) => {
    if (!write.moved || !own(world.variables, write.variable) || isSecret(world, write.variable))
      return;
    const key = write.to === undefined ? String(i) : JSON.stringify([write.variable, write.path]);
    net.set(key, { ...write, from: net.has(key) ? net.get(key)?.from : write.from });
  });
  return [...net.values()]
    .filter(({ from, to, op }) => to === undefined || from !== to || op === 'append')
    .map((write) => {
      const { from, to } = write;
      const isNumber = typeof from === 'number' && typeof to === 'number';
      return {
        name: targetName(world, write),
        change: describeChange(write),
        ...(isNumber && { direction: to > from ? 'up' : 'down' }),
      } as Chip;
    });
}

export function behaviorName(world: World, id: string | undefined): string {
  return world.behaviors.find((behavior) => behavior.id === id)?.name ?? id ?? '';
}

export function describeSource(world: World, { source, by, text, why }: Write): string {
  return {
    directive: `The narrator wrote ${text}`,
    tracking: why ? `Precise tracking: ${why}` : 'Precise tracking',
    behavior: `The behavior “${behaviorName(world, by)}”`,
    formula: 'Its formula',
    opening: 'The opening',
    code: 'The world’s code',
    player: 'Your correction',
  }[source];
}

/** What a node with no prose was. */
export function describeMove(world: World, { input }: StoryNode): string {
  if (input.kind === 'action')
    return typeof input.action === 'string' ? actionName(world, input.action) : 'Time passes';
  if (input.kind === 'correction' && input.behavior) return behaviorName(world, input.behavior);
  return input.kind === 'correction' && input.source === 'player' ? 'Correction' : 'Choice';
}
