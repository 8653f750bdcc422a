import type { TokenRates } from '$lib/base/tokens';
import type { ModelEvent } from './model';

/** What calls have shown about one model. Its owner keeps it from one turn to the next. */
export interface Lessons {
  rates?: TokenRates;
  /** The limit that an overflow named. */
  context?: number;
  /** Parameters, and values of them, that it does not take. */
  refused?: string[];
  refusesTools?: true;
  /** What the player has had a notice about. */
  told?: string[];
  onRates?(corrected: TokenRates): void;
}

export function* tellOnce(lessons: Lessons, topic: string, text: string): Iterable<ModelEvent> {
  if (lessons.told?.includes(topic)) return;
  lessons.told = [...(lessons.told ?? []), topic];
  yield { type: 'notice', text };
}
