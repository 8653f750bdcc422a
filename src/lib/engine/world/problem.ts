export type ProblemPath = (string | number)[];

/** Something to tell a creator about a file or a world. */
export interface Problem {
  level: 'error' | 'warning' | 'note';
  /** The item, in words: `behavior "Dying"`, or `line 12`. */
  where: string;
  message: string;
  /** Where it is in the world's data, which a file reader can turn into a line. */
  path?: ProblemPath;
}

export function describePath(path: ProblemPath): string {
  return path
    .map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key))
    .join('');
}
