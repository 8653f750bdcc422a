import type { Json } from '$lib/base/json';

export type BinaryOperator =
  | 'or'
  | 'and'
  | '=='
  | '!='
  | '<'
  | '<='
  | '>'
  | '>='
  | 'contains'
  | 'not contains'
  | '+'
  | '-'
  | '*'
  | '/'
  | '%'
  | '^';

/** `start` and `end` are offsets in the source, for quoting a clause or renaming a variable. */
export type Syntax = { start: number; end: number } & (
  | { kind: 'literal'; value: Json }
  /** `gold`, `{max-oil}` or `var("max-oil")`. The last two may hold a dot path. */
  | { kind: 'name'; name: string }
  | { kind: 'member'; object: Syntax; key: Syntax }
  | { kind: 'dice'; count: number; sides: number }
  | { kind: 'list'; items: Syntax[] }
  | { kind: 'table'; keys: string[]; items: Syntax[] }
  | { kind: 'call'; name: string; items: Syntax[] }
  | { kind: 'unary'; operator: '-' | 'not'; operand: Syntax }
  | { kind: 'binary'; operator: BinaryOperator; left: Syntax; right: Syntax }
);

export class ExpressionError extends Error {
  constructor(
    message: string,
    /** Where in the source, if it could not be parsed. */
    readonly offset?: number,
  ) {
    super(message);
  }
}

export function childrenOf(node: Syntax): Syntax[] {
  if (node.kind === 'member') return [node.object, node.key];
  if (node.kind === 'unary') return [node.operand];
  if (node.kind === 'binary') return [node.left, node.right];
  return 'items' in node ? node.items : [];
}

/** Every name that an expression reads, in written order. */
export function namesIn(node: Syntax): Extract<Syntax, { kind: 'name' }>[] {
  return node.kind === 'name' ? [node] : childrenOf(node).flatMap(namesIn);
}
