// Gathers every place where a part names another, as written. References, renames and lint start here.
import { isContainer, type Json } from '$lib/base/json';
import { NARRATOR } from '$lib/engine/state/cast';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { Effect, VariableType, World } from '$lib/engine/world/types';
import type { WorldPart } from '../parts/parts';
import type { PartKind } from '../parts/table';
import { indexedRecord } from './indexed-record';

/** What only `quotes` a name follows its rename, but does not depend on it. */
export type Use = 'reads' | 'writes' | 'switches' | 'quotes';

/** What a local name such as `it` stands for. */
export type Binding =
  | { rowOf: string; bindings: Bindings }
  | { resultOf: string; bindings: Bindings }
  | { paramsOf: string }
  | 'anything';
export type Bindings = Readonly<Record<string, Binding>>;

interface Site {
  part: WorldPart;
  /** From the top of the world. */
  path: ProblemPath;
  bindings: Bindings;
}

interface Options {
  use?: Use;
  /** It need not exist. */
  optional?: boolean;
  /** It is the last key of its path, and not the text there. */
  isKey?: boolean;
  /** Where it starts in that text. */
  offset?: number;
  mayRoll?: boolean;
  /** The type that an expression must give. */
  wants?: VariableType;
}

type Form =
  /** `text` has macros, `prose` has directives, and a `target` is a variable with a path. */
  | { form: 'expression' | 'text' | 'prose' | 'target' }
  | { form: 'id'; kind: PartKind }
  | { form: 'column'; of: string }
  | { form: 'param'; of: string }
  /** A value for the target `of`, whose keys may be fields. With a `source`, it is written out there. */
  | { form: 'value'; of: string; value: Json };

export type Mention = Site & Options & Form & { source: string };

export interface Collected {
  mentions: Mention[];
  /** At any depth, of behaviors and of actions. */
  effects: (Site & { effect: Effect })[];
}

/** Stands at one field of one part. An absent value mentions nothing. */
export class Collector {
  constructor(
    readonly world: World,
    private readonly found: Collected,
    readonly part: WorldPart,
    private readonly path: ProblemPath = part.path,
    private readonly scope: { bindings: Bindings } = { bindings: {} },
  ) {}

  at(...keys: ProblemPath): Collector {
    return new Collector(this.world, this.found, this.part, [...this.path, ...keys], this.scope);
  }

  /** The same place, in a scope of its own. */
  with(bindings: Bindings = {}): Collector {
    const scope = { bindings: { ...this.scope.bindings, ...bindings } };
    return new Collector(this.world, this.found, this.part, this.path, scope);
  }

  /** With `it` as a row of this expression, if there is one. */
  overRows(source: string | undefined): Collector {
    return this.with(
      source === undefined ? {} : { it: { rowOf: source, bindings: this.scope.bindings } },
    );
  }

  /** Gives a name to all that follows in this scope. */
  bind(name: string, source: string): void {
    const { bindings } = this.scope;
    this.scope.bindings = { ...bindings, [name]: { resultOf: source, bindings } };
  }

  effect(effect: Effect): void {
    this.found.effects.push({ ...this.site, effect });
  }

  expression(source: string | number | undefined, options?: Options): void {
    if (typeof source === 'string') this.note(source, { form: 'expression', ...options });
  }

  /** The macros in a text, or in every text inside a value. */
  text(source: unknown, options?: Options): void {
    if (typeof source === 'string' && source.includes('{{'))
      this.note(source, { form: 'text', mayRoll: true, ...options });
    if (!isContainer(source)) return;
    for (const [key, inner] of Object.entries(source)) {
      const at = this.at(Array.isArray(source) ? +key : key);
      at.text(key, { ...options, isKey: true });
      at.text(inner, options);
    }
  }

  /** Text with macros, which may also hold or teach directives. */
  prose(source: string | undefined, options: Options = { use: 'quotes', optional: true }): void {
    this.text(source);
    if (source?.includes('[') || source?.includes('"path"'))
      this.note(source, { form: 'prose', ...options });
  }

  target(source: string | undefined, options?: Options): void {
    this.text(source, { isKey: options?.isKey, offset: options?.offset });
    this.note(source, { form: 'target', mayRoll: true, ...options });
  }

  id(kind: PartKind, source: string | undefined, options?: Options): void {
    this.text(source);
    if (!source?.includes('{{')) this.note(source, { form: 'id', kind, ...options });
  }

  /** Ids of the cast, among which the narrator may stand. */
  speakers(ids: string | string[] = []): void {
    if (typeof ids !== 'string') ids.forEach((id, i) => this.at(i).speakers(id));
    else if (ids !== NARRATOR) this.id('member', ids);
  }

  /** Names of fields, in the rows or the record at the target `of`. */
  columns(of: string, names: string[] = []): void {
    names.forEach((name, i) => this.at(i).column(of, name));
  }

  /** One such name. */
  column(of: string | undefined, name: unknown, options?: Options): void {
    if (of !== undefined && typeof name === 'string' && !name.includes('{{'))
      this.note(name, { form: 'column', of, ...options });
  }

  /** Values for an action's parameters. */
  params(action: string | undefined, params: Record<string, Json> = {}): void {
    for (const [key, value] of Object.entries(params)) {
      if (action !== undefined) this.at(key).note(key, { form: 'param', of: action, isKey: true });
      this.at(key).text(value);
      const record = action === undefined ? undefined : indexedRecord(this.world, action, key);
      this.at(key).column(record, value, { use: 'quotes', optional: true });
    }
  }

  value(of: string, value: Json | undefined, options?: Options & { source?: string }): void {
    if (isContainer(value))
      this.note(options?.source ?? '', { form: 'value', of, value, ...options });
  }

  /** A table of values by target. */
  values(values: Record<string, Json> = {}, optional = false): void {
    for (const [target, value] of Object.entries(values)) {
      this.at(target).target(target, { use: 'writes', isKey: true });
      this.at(target).value(target, value, { optional });
    }
  }

  private get site(): Site {
    return { part: this.part, path: this.path, bindings: this.scope.bindings };
  }

  private note(source: string | undefined, details: Form & Options): void {
    if (source !== undefined) this.found.mentions.push({ ...this.site, source, ...details });
  }
}
