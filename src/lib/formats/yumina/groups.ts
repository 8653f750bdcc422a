import type { Group } from '$lib/engine/world/types';
import { NEVER } from '../common/expression-text';
import { asFlag, compact, extraFor, unlessEmpty, type Loose } from '../common/loose';
import { readConditions } from './conditions';
import { YUMINA, type Context } from './context';

function readActivation(activation: Loose, context: Context): Partial<Group> {
  const mode = activation.choice('mode');
  if (mode === 'conditions') return { if: readConditions(activation, context) };
  if (mode === 'greeting') {
    const openings = activation.words('greetingIds');
    return openings.length ? { openings } : { if: NEVER };
  }
  if (mode === 'keywords') {
    const keys = activation.words('keywords');
    return {
      ...(keys.length ? { keys } : { enabled: false }),
      leaveKeys: unlessEmpty(activation.words('leaveKeywords')),
      exclusive: activation.flag('exclusive') || undefined,
    };
  }
  activation.keep('mode');
  return {};
}

/** A worldbook as a group. */
export function readGroup(book: Loose, id: string, context: Context): Group {
  const name = book.word('name');
  const station = book.peek('station');
  const kind = typeof station === 'string' ? station : book.part('station').peek('kind');
  if (station || book.peek('host'))
    context.report.drop('Extra AIs, with their own model and memory', name ?? id);
  const never = asFlag(book.peek('enabled')) === false || kind === 'worker';
  const active = never ? { if: NEVER } : readActivation(book.part('activation'), context);
  return compact({ id, name, ...active, extra: extraFor(YUMINA, book.rest()) });
}
