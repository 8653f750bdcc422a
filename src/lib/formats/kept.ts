import type { World } from '$lib/engine/world/types';
import type { Assets, Imported } from './imported';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** One sort of thing that an import kept: how many, and their names. */
export interface Kept {
  amount: string;
  names: string[];
}

function keptOf(items: { id: string; name?: string }[] = [], one: string, many?: string): Kept[] {
  const names = items.map(({ id, name = id }) => name);
  return items.length ? [{ amount: counted(items.length, one, many), names }] : [];
}

function keptOfWorld(world: World, assets: Assets): Kept[] {
  const variables = Object.entries(world.variables).map(([id, { name }]) => ({ id, name }));
  return [
    ...keptOf(world.openings, 'opening'),
    ...keptOf(world.entries, 'entry', 'entries'),
    ...keptOf(variables, 'variable'),
    ...keptOf(world.behaviors, 'behavior'),
    ...keptOf(world.widgets, 'widget'),
    ...keptOf(world.audio?.tracks, 'track'),
    ...keptOf(
      Object.keys(assets).map((id) => ({ id })),
      'media file',
    ),
    ...(world.ui ? [{ amount: 'its own interface', names: Object.keys(world.ui.files) }] : []),
  ];
}

export function whatWasKept(item: Imported): Kept[] {
  const only = (...amounts: string[]): Kept[] => amounts.map((amount) => ({ amount, names: [] }));
  switch (item.kind) {
    case 'world':
    case 'lorebook':
      return keptOfWorld(item.world, item.assets);
    case 'story':
      return only(counted(item.file.story.turn, 'turn'), 'every branch', 'its world');
    case 'chat': {
      const { messages } = item.chat;
      const others = messages.reduce((sum, { swipes }) => sum + swipes.length - 1, 0);
      const branches = others ? [counted(others, 'swipe as a branch', 'swipes as branches')] : [];
      return only(counted(messages.length, 'message'), ...branches);
    }
    case 'rule':
      return only('its prompt');
    case 'character':
      return only(item.persona.backstory ? 'its name and description' : 'its name');
    case 'choices':
      return keptOf(
        item.rules.map((id) => ({ id })),
        'active rule',
      );
    case 'skipped':
      return [];
  }
}

/** What a person calls it. */
export function nameOf(item: Imported): string | undefined {
  if (item.kind === 'world' || item.kind === 'lorebook') return item.world.name;
  if (item.kind === 'rule') return item.rule.name;
  if (item.kind === 'character') return item.persona.name;
  if (item.kind === 'chat') return item.chat.name;
  return item.kind === 'story' ? item.file.story.name : undefined;
}
