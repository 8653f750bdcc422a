import type { JsonTable } from '$lib/base/json';
import type { Reader } from '../state/view';
import { hidesAnythingFrom, openLocals, seenBy } from '../step/seen';
import type { Step } from '../step/step';
import { expandForPlayer } from './expand';

const QUOTES_MESSAGE = /\{\{\s*last(?:user|char)?message\s*\}\}/i;

/** Whether a text's macros would show this reader something hidden from them. */
export function showsSecret(reader: Reader, text: string, step: Step, locals: JsonTable): boolean {
  // Whoever answers may not have witnessed that message.
  if (reader === 'model' && step.world.cast?.length && QUOTES_MESSAGE.test(text)) return true;
  if (!text.includes('{{') || !hidesAnythingFrom(reader, step)) return false;
  return (
    expandForPlayer(text, step.fork(), '', locals) !==
    expandForPlayer(text, seenBy(reader, step), '', openLocals(reader, step, locals))
  );
}
