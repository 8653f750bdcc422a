// As much of JavaScript as a schema needs: constants, names, and helpers that return one expression.
import type { AnyNode } from 'acorn';
import { isContainer, type Json } from '$lib/base/json';

type Bound = [node: AnyNode | undefined, bindings: ScriptNames];

export interface ScriptNames {
  names: Map<string, Bound>;
  outer?: ScriptNames;
  /** Shared by all, as helpers that call each other can multiply without end. */
  visits: { left: number };
}

/** A node and all under it, the outermost first. */
export function nodesIn(root: AnyNode | undefined): AnyNode[] {
  const nodes = root ? [root] : [];
  for (const node of nodes) {
    for (const part of Object.values(node).flat() as unknown[]) {
      if (isContainer(part) && 'type' in part) nodes.push(part as unknown as AnyNode);
    }
  }
  return nodes;
}

const lookUp = (name: string, bindings?: ScriptNames): Bound | undefined =>
  bindings && (bindings.names.get(name) ?? lookUp(name, bindings.outer));

/** What a name stands for, or what a call of the script's own helper returns. */
export function resolved(node: AnyNode | undefined, bindings: ScriptNames): Bound {
  if (bindings.visits.left-- < 0) throw new Error('The schema is too large.');
  const bound = node?.type === 'Identifier' && lookUp(node.name, bindings);
  if (bound) return resolved(...bound);
  if (node?.type !== 'CallExpression' || node.callee.type !== 'Identifier') return [node, bindings];
  const [helper, outer] = resolved(node.callee, bindings);
  if (!helper || !('params' in helper)) return [node, bindings];
  const inner: ScriptNames = { names: new Map(), outer, visits: bindings.visits };
  for (const [i, param] of helper.params.entries()) {
    const [name, usual] = param.type === 'AssignmentPattern' ? [param.left, param.right] : [param];
    if (name.type === 'Identifier')
      inner.names.set(name.name, [node.arguments[i] ?? usual, bindings]);
  }
  const { body } = helper;
  const last = body.type === 'BlockStatement' ? body.body.at(-1) : body;
  return resolved(last?.type === 'ReturnStatement' ? (last.argument ?? undefined) : last, inner);
}

export function literalOf(given: AnyNode | undefined, outer: ScriptNames): Json | undefined {
  const [node, bindings] = resolved(given, outer);
  if (node?.type === 'Literal') return node.regex || node.bigint ? undefined : (node.value as Json);
  if (node?.type === 'ArrayExpression')
    return node.elements.map((item) => literalOf(item ?? undefined, bindings) ?? null);
  const negated =
    node?.type === 'UnaryExpression' && node.operator === '-' && literalOf(node.argument, bindings);
  return typeof negated === 'number' ? 0 - negated : undefined;
}
