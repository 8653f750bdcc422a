// How each action fared.
import { printValue } from '$lib/base/json';
import { hasRules } from '$lib/engine/actions/find';
import { actionName } from '$lib/engine/behaviors/actions';
import type { Ruling } from '$lib/engine/story/ruling';
import type { World } from '$lib/engine/world/types';

export interface Fared {
  /** How often it was not refused. */
  taken: number;
  /** The share of its checks that passed, from 0 to 1. */
  odds?: number;
}

export interface ActionReport extends Fared {
  id: string;
  name: string;
  /** By its parameters, such as "rat, sword". The most taken first. */
  choices: (Fared & { name: string })[];
}

const MOST_CHOICES = 12;

type Counts = Record<Exclude<Ruling['outcome'], 'refused'>, number>;

function fared(all: Counts[]): Fared {
  const sum = (outcome: keyof Counts): number =>
    all.reduce((total, counts) => total + counts[outcome], 0);
  const checks = sum('passed') + sum('failed');
  return { taken: sum('done') + checks, ...(checks > 0 && { odds: sum('passed') / checks }) };
}

export class ActionTally {
  private readonly byAction = new Map<string, Map<string, Counts>>();

  constructor(private readonly world: World) {
    for (const action of world.actions ?? [])
      if (hasRules(action)) this.byAction.set(action.id, new Map());
  }

  add({ action, params, outcome }: Ruling): void {
    const byChoice = this.byAction.get(action);
    if (!byChoice || outcome === 'refused') return;
    const choice = Object.values(params).map(printValue).join(', ');
    const counts = byChoice.get(choice) ?? { done: 0, passed: 0, failed: 0 };
    counts[outcome]++;
    byChoice.set(choice, counts);
  }

  get report(): ActionReport[] {
    return [...this.byAction].map(([id, byChoice]) => ({
      id,
      name: actionName(this.world, id),
      ...fared([...byChoice.values()]),
      choices: [...byChoice]
        .flatMap(([name, counts]) => (name ? { name, ...fared([counts]) } : []))
        .sort((a, b) => b.taken - a.taken)
        .slice(0, MOST_CHOICES),
    }));
  }
}
