import { equal } from '$lib/base/json';
import { partKey } from '$lib/authoring/parts/parts';
import { reachedBy } from '$lib/authoring/tests/world-tests';
import type { Play } from '$lib/components/play/play.svelte';

/** What happened to each item, by `partKey`, in the move that the playtest shows. */
export function litBy({ path, inspected, session }: Play): Map<string, string> {
  const node = path.findLast(({ id }) => id === inspected) ?? path.at(-1);
  if (!node) return new Map();
  const [before, after] = [session.stateAt(node.parent ?? node.id), session.stateAt(node.id)];
  const changed = Object.keys(after.variables).filter(
    (id) => !equal(before.variables[id], after.variables[id]),
  );
  return new Map([
    ...changed.map((id) => [partKey({ kind: 'variable', id }), 'changed'] as const),
    ...reachedBy(node.trace).map(
      (item) => [partKey(item), item.kind === 'entry' ? 'sent' : 'fired'] as const,
    ),
    ...(node.trace.rulings ?? []).map(
      ({ action, outcome }) => [partKey({ kind: 'action', id: action }), outcome] as const,
    ),
  ]);
}
