import { partKey, partsOf, type WorldPart } from '../parts/parts';
import { isEntryOn } from '$lib/engine/lore/eligibility';
import { entryIndex } from '$lib/engine/lore/entry-index';
import type { Entry, Script, World } from '$lib/engine/world/types';
import { reachedBy } from '../tests/world-tests';
import type { Moment, Run } from './run';
import { equal } from '$lib/base/json';
import { hasRules } from '$lib/engine/actions/find';
import type { GameState } from '$lib/engine/state/game-state';
import { referencesOf } from '../references/references';
import { influencesOf } from '../lint/influences';
import { collectFrom } from '../references/mentions';
import { Leads } from './leads';
import type { Dice } from '$lib/engine/expression/dice';
import { comparisonOf } from '../lint/possible';
import { nodesOf } from '../references/names';
import { namesReadIn } from '../references/read-world';

/** A table that nothing changes is data, and an answer to the start form has done its work. */
function soughtIn(world: World): WorldPart[] {
  const references = referencesOf(world).filter(({ to }) => to.kind === 'variable');
  const used = new Set(references.map(({ to }) => to.id));
  const asked = new Set(
    references.flatMap(({ from, to, use }) =>
      from.kind === 'question' && use === 'writes' ? to.id : [],
    ),
  );
  return partsOf(world).filter(({ kind, id, data }) => {
    if (kind === 'action') return hasRules(data);
    if (kind !== 'variable') return kind === 'behavior' || kind === 'entry';
    return (
      !asked.has(id) && !(data.type === 'json' && used.has(id) && influencesOf(world).isFixed(id))
    );
  });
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
export class Coverage {
  /** By key: the variables yet to move, the behaviors yet to fire, and so for entries, actions and endings. */
  readonly missing: Set<string>;
  /** The entries that matched, sent or not. */
  readonly matched = new Set<string>();
  /** The lowest and highest that each number has been, if only in the middle of a turn. */
  readonly spans = new Map<string, { low: number; high: number }>();
  private readonly leads: Leads;
  /** The first way to each ending. */
  readonly endings = new Map<string, { turn: number; script: Script }>();
  private start?: GameState;
  /** Traces do not list always-on entries. */
  private readonly waiting: Set<Entry>;

  constructor(private readonly world: World) {
    const parts = soughtIn(world);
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

  /** Where a scout should go on from: by choice, where a number came nearest to what is still waited for. */
  nextLead(dice: Dice): ReturnType<Leads['pick']> {
    const { world, missing } = this;
    const wanted = namesReadIn(world).expressions.flatMap(({ mention, syntax }) =>
      (syntax && missing.has(partKey(mention.part)) ? nodesOf(syntax) : []).flatMap((node) => {
        const { id = '', value } = comparisonOf(world, node) ?? {};
        const span = this.spans.get(id);
        if (!span || typeof value !== 'number' || (span.low < value && value < span.high))
          return [];
        return `${partKey({ kind: 'variable', id })} ${value >= span.high ? 'high' : 'low'}`;
      }),
    );
    return this.leads.pick(dice, wanted);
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
