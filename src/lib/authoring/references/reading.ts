// What comes of reading a world's mentions: the names that were found, and those that were not.
import type { Json } from '$lib/base/json';
import type { Syntax } from '$lib/engine/expression/syntax';
import type { ProblemPath } from '$lib/engine/world/problem';
import type { Field, Param, VariableType } from '$lib/engine/world/types';
import type { Mention, Use } from '../kinds/collector';
import type { PartRef } from '../parts/parts';

/** A part, or with `keys` a field or a parameter inside it. A row has no key here: `foes`, `['hp']`. */
export interface InnerRef extends PartRef {
  keys?: string[];
}

/** All that is known of a value before play. */
export interface ValueShape {
  type?: VariableType;
  field?: Field;
  /** The variable or field that it is, or is inside of. */
  ref?: InnerRef;
  /** What can be there at the start. */
  samples?: Json[];
  /** It is one of several rows. */
  isRow?: boolean;
  /** A row lies on the way to it. */
  inRow?: boolean;
  /** It is `param`, of this action. */
  action?: string;
  param?: Param;
}

/** A stretch of one text in a world, or of the last key of its path. */
export interface TextSpan {
  path: ProblemPath;
  isKey?: boolean;
  start: number;
  end: number;
}

export interface Naming extends TextSpan {
  mention: Mention;
  to: InnerRef;
  use: Use;
  /** It is a whole name in an expression, where not every id can stand bare. */
  isBare?: boolean;
}

/** A name that stands for nothing. */
export interface Miss extends TextSpan {
  mention: Mention;
  /** A `key` is not declared, and is not in the starting value. `computed` is a macro with a path to work out. */
  what: 'part' | 'variable' | 'local' | 'field' | 'param' | 'key' | 'computed';
  name: string;
  /** The names that would have done. */
  known: string[];
  inside?: InnerRef;
  /** The expression that holds it, if one does. */
  expression?: ReadExpression;
}

export interface ReadExpression {
  mention: Mention;
  source: string;
  /** Where it starts in its field. */
  offset: number;
  /** Undefined if it does not parse. */
  syntax?: Syntax;
  shapes: Map<Syntax, ValueShape>;
}

export interface Readings {
  namings: Naming[];
  misses: Miss[];
  expressions: ReadExpression[];
  /** What each target leads to. */
  targets: Map<Mention, ValueShape>;
  /** Single values that are written out for a field. */
  leaves: { mention: Mention; path: ProblemPath; shape: ValueShape; value: Json }[];
}

export function noReadings(): Readings {
  return { namings: [], misses: [], expressions: [], targets: new Map(), leaves: [] };
}
