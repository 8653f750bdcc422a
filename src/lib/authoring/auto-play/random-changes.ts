import { fixedRange, startingValue, withinRange } from '$lib/engine/state/fit';
import { valueAtPath } from '$lib/engine/expression/values';
import { isContainer, type Json } from '$lib/base/json';
import { modelCanWrite, variablesShownTo } from '$lib/engine/state/access';
import type { Dice } from '$lib/engine/expression/dice';
import type { GameState } from '$lib/engine/state/game-state';
import type { Field, World } from '$lib/engine/world/types';
import { cluesOf, type Clue } from './clues';
import { valuesIn } from '$lib/engine/state/declared';
import { hasParts } from '$lib/engine/state/fields';
import { rangeOf } from '$lib/engine/state/range';

const CHANGE_PERCENT = 50;
const NEW_AIM_PERCENT = 8;
/** With no cap, a number takes about this many changes to cross its range. */
const STRIDES = 5;
const LEAST_SPAN = 10;

const setting = (target: string, value: Json): string => `${target}: set ${JSON.stringify(value)}`;
const adding = (target: string, by: number): string => `${target}: ${by < 0 ? by : `+${by}`}`;

/** Stands in for a narrator over one run: directives that the gate will take as written. */
export class RandomChanges {
  /** Each number heads for a value. Aimless steps would seldom get far from the start. */
  private readonly aims = new Map<string, number>();

  constructor(
    private readonly world: World,
    private readonly dice: Dice,
  ) {}

  directives(state: GameState): string[] {
    return variablesShownTo('model', this.world, state).flatMap(({ id, variable }) => {
      if (!modelCanWrite(variable) || !this.dice.chance(CHANGE_PERCENT)) return [];
      const change = hasParts(variable)
        ? this.changeInside(id, state)
        : this.change(id, variable, state.variables[id] ?? null, cluesOf(this.world).get(id) ?? []);
      return change ? `[${change}]` : [];
    });
  }

  /** One field, of a row that is in play. */
  private changeInside(id: string, state: GameState): string | undefined {
    const isLeaf = (field: Field): boolean => !hasParts(field) && modelCanWrite(field);
    const leaf = this.dice.pick(valuesIn(this.world, state, id, isLeaf, 'writes'));
    if (!leaf) return undefined;
    const { named, field, value, it } = leaf;
    const clues = (cluesOf(this.world).get(id) ?? []).filter(
      ({ path }) => path.at(-1) === named.at(-1),
    );
    const bounded = { ...field, ...rangeOf(field, this.world, state, it) };
    return this.change(
      [id, ...named].join('.'),
      bounded,
      value,
      clues.map((clue) => ({ ...clue, path: [] })),
    );
  }

  private change(id: string, variable: Field, now: Json, clues: Clue[]): string | undefined {
    switch (variable.type) {
      case 'number':
        return this.stride(id, variable, Number(now), clues);
      case 'boolean':
        return now && variable.onceTrue ? undefined : setting(id, !now);
      case 'string': {
        const sought = [...clues.map(({ value }) => String(value)), 'something else'];
        return setting(
          id,
          this.dice.pick(variable.options?.length ? variable.options : sought) ?? '',
        );
      }
      case 'json': {
        const item = this.dice.pick(variable.options ?? []);
        if (item !== undefined && Array.isArray(now))
          return `${id}: ${now.includes(item) ? 'delete' : 'push'} ${JSON.stringify(item)}`;
        const clue = this.dice.chance(60) ? this.dice.pick(clues) : undefined;
        return (clue && this.meet(id, now, clue)) ?? this.vary(id, now);
      }
    }
  }

  private stride(id: string, variable: Field, now: number, clues: Clue[]): string | undefined {
    const { dice } = this;
    const start = Number(startingValue(variable));
    const marks = clues.map(({ value }) => value).filter((value) => typeof value === 'number');
    const reach = 2 * Math.max(LEAST_SPAN, ...[start, ...marks].map(Math.abs));
    const { min = start - reach, max = start + reach } = fixedRange(variable);
    let aim = this.aims.get(id);
    if (aim === undefined || aim === now || dice.chance(NEW_AIM_PERCENT)) {
      aim = dice.pick([min, max, dice.integer(min, max), dice.pick(marks) ?? start]) ?? start;
      this.aims.set(id, (aim = withinRange(aim, variable)));
    }
    const cap = aim > now ? variable.maxRise : variable.maxFall;
    if (cap === 0) return void this.aims.delete(id);
    const most = cap ?? (max - min > 1 ? Math.ceil((max - min) / STRIDES) : (max - min) / STRIDES);
    const size = Math.min(Math.abs(aim - now), most >= 1 ? dice.integer(1, most) : most);
    return size > 0 ? adding(id, aim > now ? size : -size) : undefined;
  }

  private meet(id: string, now: Json, { path, value, isPart }: Clue): string | undefined {
    const target = [id, ...path].join('.');
    const there = valueAtPath(now, path);
    if (isPart)
      return Array.isArray(there) ? `${target}: push ${JSON.stringify(value)}` : undefined;
    const parent = valueAtPath(now, path.slice(0, -1));
    if (!path.length || isContainer(there) || (Array.isArray(parent) && there === undefined))
      return undefined;
    // Beside the mark as well as on it, for `>` and `<`.
    return setting(target, typeof value === 'number' ? value + this.dice.integer(-1, 1) : value);
  }

  /** Changes one part, at any depth. */
  private vary(target: string, now: Json): string | undefined {
    const { dice } = this;
    if (typeof now === 'number') return adding(target, dice.pick([-2, -1, 1, 2]) ?? 1);
    if (typeof now === 'boolean') return setting(target, !now);
    if (!isContainer(now)) return undefined;
    const [key, part = null] = dice.pick(Object.entries(now)) ?? [];
    if (!Array.isArray(now) || (isContainer(part) && dice.chance(50)))
      return key && /^[^.:[\]]+$/.test(key) ? this.vary(`${target}.${key}`, part) : undefined;
    if (key !== undefined && dice.chance(40)) return `${target}.${key}: delete`;
    const isLikeOthers = part !== null && typeof part !== 'string';
    return `${target}: push ${JSON.stringify(isLikeOthers ? part : `thing ${dice.integer(1, 9)}`)}`;
  }
}
