import { parseExpression } from '$lib/engine/expression/parse';

const OPERATOR_WORDS = /^(and|or|contains)$/i;

/** How an expression names a variable: bare if it can be, else as `var("max-oil")`. */
export function inExpression(id: string): string {
  try {
    const node = parseExpression(id);
    if (node.kind === 'name' && node.name === id && !OPERATOR_WORDS.test(id)) return id;
  } catch {
    // It does not read as a name.
  }
  return `var(${JSON.stringify(id)})`;
}
