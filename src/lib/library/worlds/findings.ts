import { own, type Json } from '$lib/base/json';
import { stillKept } from '$lib/engine/state/kept';
import { variableName } from '$lib/engine/state/targets';
import { showValue } from '$lib/engine/state/words';
import type { Variable } from '$lib/engine/world/types';
import { db } from '$lib/storage/database';
import { isSoundWorld } from '../soundness';

/** A kind of thing that a world keeps from story to story. It names only what has been found. */
export interface KeptFinding {
  name: string;
  found: string[];
  /** How many are still to find, where the world says how many there are. */
  left?: number;
}

function listFinding(id: string, variable: Variable, value: Json | undefined): KeptFinding[] {
  const { options, player } = variable;
  const items = Array.isArray(value) ? value : [];
  const isListed = options ?? (items.length > 0 && player !== 'hidden');
  if (variable.type !== 'json' || !isListed) return [];
  const found = [...new Set(items.map((item) => showValue(item, variable)))];
  const left = options?.filter((option) => !items.includes(option)).length;
  return [{ name: variableName(id, variable), found, left }];
}

/** Each kept list, then the kept switches as achievements, then the numbers that the player may see. */
export async function listFindings(worldId: string): Promise<KeptFinding[]> {
  const record = (await db.worldCards.get(worldId))?.keeps && (await db.worlds.get(worldId));
  if (!record || !isSoundWorld(record)) return [];
  const values = stillKept(record.world, (await db.kept.get(worldId))?.values);
  const kept = Object.entries(record.world.variables)
    .filter(([, { keep, formula }]) => keep && formula === undefined)
    .map(([id, variable]) => ({
      id,
      variable,
      name: variableName(id, variable),
      value: own(values, id),
    }));
  const switches = kept.filter(({ variable }) => variable.type === 'boolean');
  const won = switches.filter(({ value }) => value === true).map(({ name }) => name);
  const totals = kept
    .filter(
      ({ variable, value }) => variable.type === 'number' && variable.player !== 'hidden' && value,
    )
    .map(({ name, value }) => `${name}: ${showValue(value)}`);
  return [
    ...kept.flatMap(({ id, variable, value }) => listFinding(id, variable, value)),
    ...(switches.length
      ? [{ name: 'Achievements', found: won, left: switches.length - won.length }]
      : []),
    ...(totals.length ? [{ name: 'So far', found: totals }] : []),
  ];
}
