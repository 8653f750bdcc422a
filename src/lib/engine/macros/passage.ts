// A world's own long texts: entries, openings, the narrator's basics and rules. Only these may set values.
import { rowLocals } from '../expression/rows';
import type { Step } from '../step/step';
import type { Entry } from '../world/types';
import { fillMacros, type Filling } from './expand';
import { isTemplate, runTemplate, withBraces } from './template';

export function expandPassage(
  text: string,
  step: Step,
  owner: string,
  options?: Partial<Pick<Filling, 'locals' | 'reader' | 'reach'>>,
): string {
  const again = (inner: string, place: string): string =>
    expandPassage(inner, step, place, options);
  const filling = { step, reader: 'model', reach: 'state', again, ...options } as const;
  if (!isTemplate(text)) return fillMacros(text, filling, owner);
  // The model would read every branch of one that failed. The player is better off with its words.
  const fallback = (): string =>
    filling.reader === 'player' ? text.replace(/<%[^]*?(%>|$)/g, '') : '';
  return withBraces(
    fillMacros(runTemplate(text, step, owner, filling.reach) ?? fallback(), filling, owner),
  );
}

/** An entry's text: once, or once for each row of its `each`. */
export function expandEntry({ id, text, each }: Entry, step: Step): string {
  if (each === undefined) return expandPassage(text, step, `entry:${id}`);
  return step
    .rows(each)
    .map((row) =>
      expandPassage(text, step, `entry:${id}:${row.id}`, { locals: rowLocals(row) }).trim(),
    )
    .join('\n');
}
