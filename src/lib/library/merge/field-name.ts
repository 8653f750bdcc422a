import { isTable } from '$lib/base/json';
import { fieldPath } from './fields';

const FIELD_NAMES: Record<string, string> = {
  source: 'YAML comments',
  bytes: 'contents',
  personaId: 'persona',
  value: 'stored value',
};

/** A field in the player's words: `entries: The cellar`. */
export function fieldName(field: string, value: unknown): string {
  const [first = '', ...rest] = fieldPath(field);
  const path = first === 'world' ? rest : [FIELD_NAMES[first] ?? first, ...rest];
  const name = isTable(value) && path.length > 1 ? value.name : undefined;
  return (typeof name === 'string' ? [...path.slice(0, -1), name] : path).join(': ');
}
