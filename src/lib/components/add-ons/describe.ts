import { broughtBy } from '$lib/engine/add-ons/bring';
import { hasCode } from '$lib/engine/world/has-code';
import type { AddOn } from '$lib/engine/world/joined';
import { counted } from '$lib/ui/format';

export const CODE_NOTICE =
  'It runs in a sandbox, where it sees this story but not your keys or your other worlds.';

/** Its own screen and its openings stay behind, so their code does not count. */
export const bringsCode = ({ source }: AddOn): boolean =>
  source !== undefined && hasCode({ ...source.world, ui: undefined, openings: [] });

export function whatItBrings({ source, key }: AddOn): string {
  if (!source) return '';
  const {
    cast = [],
    entries,
    variables,
    actions = [],
    behaviors,
    rewrites = [],
  } = broughtBy(source, key);
  const counts: [number, string, string?][] = [
    [cast.length, 'character'],
    [entries.filter((it) => it.enabled !== false && !it.knownTo).length, 'entry', 'entries'],
    [Object.keys(variables).length, 'value'],
    [actions.length, 'action'],
    [behaviors.length, 'behavior'],
    [rewrites.length, 'rewrite'],
  ];
  return counts.flatMap((count) => (count[0] ? counted(...count) : [])).join(', ');
}
