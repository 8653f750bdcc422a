// The trace in the player's words.
import { fieldAt, fieldsAlong, hasRows } from '$lib/engine/state/fields';
import type { GameState } from '$lib/engine/state/game-state';
import { isSecret } from '$lib/engine/state/view';
import { showValue } from '$lib/engine/state/words';
import { heldWords } from '$lib/engine/actions/words';
import { actionName } from '$lib/engine/behaviors/actions';
import { own, type Json } from '$lib/base/json';
import type { Write } from '$lib/engine/state/operation';
import { variableName } from '$lib/engine/state/targets';
import { findMember } from '$lib/engine/state/cast';
import type { CastChange, StoryNode } from '$lib/engine/story/node';
import { shorten } from '$lib/base/text';
import { withCastNames } from '$lib/engine/state/player';
import type { Persona, World } from '$lib/engine/world/types';
import { asRenamed } from '$lib/engine/state/renamed';

export interface Chip {
  name: string;
  change: string;
  /** Which way a number went. Whether that is good news is the story's business. */
  direction?: 'up' | 'down';
  /** What was asked, if a cap held it back. */
  held?: string;
}

/** "Gold", "Hero: trust", "Rat: hp", or a path where nothing is declared. */
export function targetName(
  world: World,
  { variable, path, row }: Pick<Write, 'variable' | 'path' | 'row'>,
): string {
  const along = fieldsAlong(world, variable, path);
  const name = variableName(variable, along[0]);
  if (along.length < 2) return [name, ...path.filter((part) => part !== '-')].join(' › ');
  const inRow = along.slice(0, -1).findLastIndex(hasRows) + 1;
  const owner = inRow ? (row ?? variableName(path[inRow - 1] ?? '')) : name;
  const parts = path.map((key, i) => along[i + 1]?.name ?? key.replace(/[-_]+/g, ' ')).slice(inRow);
  return [owner, parts.join(' › ')].filter(Boolean).join(': ');
}

export function describeChange(
  world: World,
  { variable, path, op, value, from, to }: Write,
): string {
  const field = fieldAt(world, variable, path);
  const brief = (item: Json | undefined): string =>
    shorten(showValue(item, field && !hasRows(field) ? field : undefined, world), 48);
  if (to !== undefined) return op === 'append' ? 'grew' : `${brief(from)} → ${brief(to)}`;
  if (op === 'delete')
    return value === undefined
      ? 'removed'
      : `− ${typeof value === 'number' ? `item ${value + 1}` : brief(value)}`;
  if (value === undefined) return 'changed';
  return op === 'push' || op === 'insert' ? `+ ${brief(value)}` : `→ ${brief(value)}`;
}

/** One chip for each value that ended up different, from where it began to where it ended. */
export function chipsOf(
  world: World,
  { trace }: { trace: Pick<StoryNode['trace'], 'writes'> },
  { persona, renamed }: { persona?: Persona; renamed?: GameState['renamed'] } = {},
): Chip[] {
  const net = new Map<string, Write & { words?: string }>();
  trace.writes.forEach((stored, i) => {
    const write = asRenamed(world, stored, renamed);
    if (!write.moved || !own(world.variables, write.variable) || isSecret(world, write, 'player'))
      return;
    const key = write.to === undefined ? String(i) : JSON.stringify([write.variable, write.path]);
    const held = (write.held === 'cap' && heldWords(write)) || net.get(key)?.words;
    net.set(key, { ...write, words: held, from: net.has(key) ? net.get(key)?.from : write.from });
  });
  return [...net.values()]
    .filter(({ from, to, op }) => to === undefined || from !== to || op === 'append')
    .map((write) => {
      const { from, to } = write;
      const isNumber = typeof from === 'number' && typeof to === 'number';
      return {
        name: withCastNames(targetName(world, write), { world, persona }),
        change: describeChange(world, write),
        ...(write.words && { held: write.words }),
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
    macro: 'The world’s text',
    opening: 'The opening',
    code: 'The world’s code',
    player: 'Your correction',
  }[source];
}

function describeCastChange(world: World, { member, away, muted }: CastChange): string {
  const name = findMember(world, member)?.name ?? member;
  if (away !== undefined) return `${name} is ${away ? 'sent away' : 'called back'}`;
  return `${name} is ${muted ? 'muted' : 'unmuted'}`;
}

/** What a node with no prose was. */
export function describeMove(world: World, { input }: StoryNode): string {
  if (input.kind === 'action')
    return typeof input.action === 'string' ? actionName(world, input.action) : 'Time passes';
  if (input.kind === 'correction' && input.cast) return describeCastChange(world, input.cast);
  if (input.kind === 'correction' && input.behavior) return behaviorName(world, input.behavior);
  return input.kind === 'correction' && input.source === 'player' ? 'Correction' : 'Choice';
}
