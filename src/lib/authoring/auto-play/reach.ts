import { partKey, partsOf, type WorldPart } from '../parts/parts';
import { isEntryOn } from '$lib/engine/lore/eligibility';
import { entryIndex } from '$lib/engine/lore/entry-index';
import type { Entry, Script, World } from '$lib/engine/world/types';
import { reachedBy } from '../tests/world-tests';
import type { Moment, Run } from './run';
import { equal } from '$lib/base/json';
import { hasRules } from '$lib/engine/actions/find';
import type { GameState } from '$lib/engine/state/game-state';
import { usersOf } from '../edit/users';
import { influencesOf } from '../lint/influences';
import { collectFrom } from '../references/mentions';
import { Leads } from './leads';

/** A table that nothing changes is data, and an answer to the start form has done its work. */
function isSought(world: World, part: WorldPart): boolean {
  if (part.kind === 'action') return hasRules(part.data);
  if (part.kind !== 'variable') return part.kind === 'behavior' || part.kind === 'entry';
  const users = usersOf(world, part);
  const isData =
    part.data.type === 'json' && users.length > 0 && influencesOf(world).isFixed(part.id);
  return (
    !isData && !users.some(({ item, uses }) => item.kind === 'question' && uses.includes('writes'))
  );
}

/** Each ending with a fixed name, and a part that brings it. */
export const endingsOf = (world: World): Map<string, WorldPart> =>
  new Map(
    collectFrom(world).effects.flatMap(({ effect, part }) =>
      'end' in effect && !effect.end.includes('{{') ? [[effect.end, part] as const] : [],
    ),
  );

export const endingKey = (name: string): string => `ending:${name}`;

/** How far into a world any run has got. */
export class Reach {
  /** By key: the variables yet to move, the behaviors yet to fire, and so for entries, actions and endings. */
  readonly missing: Set<string>;
  /** The entries that matched, sent or not. */
  readonly matched = new Set<string>();
  /** The lowest and highest that each number has been, if only in the middle of a turn. */
  readonly spans = new Map<string, { low: number; high: number }>();
  readonly leads: Leads;
  /** The first way to each ending. */
  readonly endings = new Map<string, { turn: number; script: Script }>();
  private start?: GameState;
  /** Traces do not list always-on entries. */
  private readonly waiting: Set<Entry>;

  constructor(private readonly world: World) {
    const parts = partsOf(world).filter((part) => isSought(world, part));
    this.missing = new Set([...parts.map(partKey), ...[...endingsOf(world).keys()].map(endingKey)]);
    this.leads = new Leads(world);
    this.waiting = new Set(entryIndex(world.entries).alwaysOn);
  }

  add(run: Run): void {
    this.leads.add(run, (moment) => this.newGround(moment));
    const { ending, turn } = run.state;
    if (!ending || this.endings.has(ending.name)) return;
    this.missing.delete(endingKey(ending.name));
    this.endings.set(ending.name, { turn, script: run.scriptUpTo() });
  }

  private newGround({ trace, state, steps }: Moment): string[] {
    for (const { id } of trace.prompt?.entries ?? []) this.matched.add(id);
    for (const entry of this.waiting) {
      if (isEntryOn(this.world, state, entry) && this.waiting.delete(entry))
        this.missing.delete(partKey({ kind: 'entry', id: entry.id }));
    }
    const ground = reachedBy(trace)
      .filter((ref) => this.missing.delete(partKey(ref)) && ref.kind === 'behavior')
      .map(partKey);
    if (!steps) {
      this.start ??= state;
      for (const [id, start] of Object.entries(state.variables)) {
        if (typeof start === 'number') this.widen(id, start);
        // An opening or the start form has moved it.
        if (!equal(start, this.start.variables[id]))
          this.missing.delete(partKey({ kind: 'variable', id }));
      }
      return ground;
    }
    for (const { variable: id, moved, path, to } of trace.writes) {
      if (!moved) continue;
      const key = partKey({ kind: 'variable', id });
      const end = !path.length && typeof to === 'number' && this.widen(id, to);
      if (this.missing.delete(key) || end) ground.push(`${key} ${end}`);
    }
    return ground;
  }

  /** Which end of its span a number has moved, if either. */
  private widen(id: string, value: number): 'low' | 'high' | undefined {
    const { low = value, high = value } = this.spans.get(id) ?? {};
    this.spans.set(id, { low: Math.min(low, value), high: Math.max(high, value) });
    if (value < low) return 'low';
    return value > high ? 'high' : undefined;
  }
}
