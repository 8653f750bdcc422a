import type { Problem } from '$lib/engine/world/problem';
import type { Validated } from '$lib/engine/world/validate';

/** The sorts of file that `taleloom check` tells apart. */
export type FileKind = 'world' | 'lorebook' | 'rule' | 'persona' | 'story' | 'unknown';

/** A file that cannot be read, and why. */
export class FormatError extends Error {
  readonly problems: Problem[];
  readonly kind: FileKind;

  constructor(cause: string | Problem[], kind: FileKind = 'unknown') {
    super(
      typeof cause === 'string'
        ? cause
        : cause.map(({ where, message }) => `${where}: ${message}`).join('\n'),
    );
    this.kind = kind;
    this.problems =
      typeof cause === 'string' ? [{ level: 'error', where: 'the file', message: cause }] : cause;
  }
}

export function valid<T>({ value, problems }: Validated<T>, kind: FileKind): T {
  if (value === undefined) throw new FormatError(problems, kind);
  return value;
}
