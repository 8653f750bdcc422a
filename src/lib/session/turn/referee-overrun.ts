import { own } from '$lib/base/json';
import { MOVE_KINDS } from './referee-question';

/**
 * A small model may go on listing actions until its limit. Once it begins one more than it said
 * that the move has, this gives its answer so far, closed.
 */
export function beforeOverrun(text: string): string | undefined {
  const kind = /^\s*\{\s*"move":\s*"([^"]*)"/.exec(text)?.[1];
  const most = own(MOVE_KINDS, kind ?? '');
  const extra = most === undefined ? undefined : [...text.matchAll(/,?\s*\{\s*"action"/g)][most];
  return extra && `${text.slice(0, extra.index)}]}`;
}
