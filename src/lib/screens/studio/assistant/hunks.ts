import { diffLines } from 'diff';

export interface Hunk {
  removed: string;
  added: string;
}

/** Two unlike texts take time with the square of their length, and are then shown whole. */
const MOST_EDITS = 2000;

/** Each run of lines that differ, without those between the runs. */
export function hunksBetween(before: string, after: string): Hunk[] {
  const [old, next] = [before && `${before}\n`, after && `${after}\n`];
  const parts = diffLines(old, next, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ removed: before, added: after }];
  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (const { added, removed, value } of parts) {
    if (!added && !removed) open = undefined;
    else {
      if (!open) hunks.push((open = { removed: '', added: '' }));
      open[added ? 'added' : 'removed'] = value.slice(0, -1);
    }
  }
  return hunks;
}
