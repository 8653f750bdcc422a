import type { TriggerRule } from './rule';

export function nameMatches(pattern: string, name: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}

export const action: TriggerRule<'action', 'action'> = {
  awaits: 'action',
  match: (when, { name, outcome }) =>
    nameMatches(when.action, name) && [{ name, ...(outcome && { outcome }) }],
};

export const event: TriggerRule<'event', 'event'> = {
  awaits: 'event',
  match: (when, { name, params }) => nameMatches(when.event, name) && [{ ...params, name }],
};
