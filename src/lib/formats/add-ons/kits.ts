// The add-ons that come with the app. Listing them loads none.
import { memo } from '$lib/base/memo';
import type { AddOnSource } from '$lib/engine/world/joined';

interface Kit {
  name: string;
  about: string;
  load(): Promise<{ default: string }>;
}

type KitId = 'checks' | 'inventory' | 'relationships';

export const KITS: Record<KitId, Kit> = {
  checks: {
    name: 'Stats and dice',
    about: 'Four stats, health, and a roll of the dice for anything risky.',
    load: () => import('./kits/checks.yaml?raw'),
  },
  inventory: {
    name: 'Inventory and money',
    about: 'A bag and a purse. You cannot spend or use what you do not have.',
    load: () => import('./kits/inventory.yaml?raw'),
  },
  relationships: {
    name: 'Relationships and time',
    about: 'How each person feels about you, as mornings turn into nights.',
    load: () => import('./kits/relationships.yaml?raw'),
  },
};

const read = memo(async (kit: Kit): Promise<AddOnSource> => {
  const [{ default: text }, { readWorldYaml }] = await Promise.all([
    kit.load(),
    import('../yaml/world-yaml'),
  ]);
  const { value: world, problems } = readWorldYaml(text);
  if (!world) throw new Error(`${kit.name} is damaged: ${problems[0]?.message}`);
  return { id: world.id, world, isKit: true };
});

export const isKit = (id: string): id is KitId => Object.hasOwn(KITS, id);

export const loadKit = (id: KitId): Promise<AddOnSource> => read(KITS[id]);
