// Writes expressions in our language, for importers.
const RESERVED = /^(and|or|not|contains|true|false|null|turn|opening|param|event|d\d+)$/i;
const PLAIN_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** A variable's id, or a dot path inside it. */
export function reference(path: string): string {
  const parts = path.split('.');
  const plain = parts.every((part) => PLAIN_NAME.test(part)) && !RESERVED.test(parts[0] ?? '');
  return plain ? path : `var(${JSON.stringify(path)})`;
}

function join(parts: (string | undefined)[], word: string): string | undefined {
  const given = parts.filter((part) => part !== undefined);
  if (given.length < 2) return given[0];
  return given.map((part) => (part.includes(' or ') ? `(${part})` : part)).join(` ${word} `);
}

export const allOf = (parts: (string | undefined)[]): string | undefined => join(parts, 'and');
export const anyOf = (parts: (string | undefined)[]): string | undefined => join(parts, 'or');

/** True when a condition is false, or cannot be worked out. */
export const failing = (condition: string): string => `not try(${condition}, false)`;

/** The condition of something that is kept but never active. */
export const NEVER = 'false';

export const inOpenings = (ids: string[]): string | undefined =>
  anyOf(ids.map((id) => `opening == ${JSON.stringify(id)}`));
