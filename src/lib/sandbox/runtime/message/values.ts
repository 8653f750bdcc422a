// A message's values, in the shape that MVU gives them.
import { equal, isTable, type Json, type JsonTable } from '$lib/base/json';
import type { CodeWrite } from '../../calls';
import type { MessageView } from '../../notes';
import { call, onNote } from '../port';
import { changesTo } from './changes';

type Listener = (...given: unknown[]) => unknown;

export const UPDATED = 'mag_variable_update_ended';

let view: MessageView;
let isRead = false;
let writing = 0;
const listeners = new Map<string, Set<Listener>>();

export const messageView = (): MessageView => view;

export function listen(event: string, listener: Listener): { stop(): void } {
  listeners.set(event, (listeners.get(event) ?? new Set<Listener>()).add(listener));
  return { stop: () => void listeners.get(event)?.delete(listener) };
}

export function emit(event: string, ...given: unknown[]): void {
  for (const listener of [...(listeners.get(event) ?? [])]) listener(...given);
}

export function readVariables(): JsonTable {
  isRead = true;
  const copy = (): JsonTable => structuredClone(view.values);
  return { ...copy(), stat_data: copy(), display_data: copy(), delta_data: {} };
}

/** Takes what `readVariables` gave, changed, and sends each difference through the gate. */
export async function writeVariables(variables: unknown): Promise<void> {
  const given: Json = JSON.parse(JSON.stringify(variables ?? {}));
  if (!isTable(given)) return;
  const { stat_data: stats = {}, ...rest } = given;
  const loose = Object.entries(rest).filter(([key]) => !/^(display|delta)_data$/.test(key));
  const writes: CodeWrite[] = [Object.fromEntries(loose), stats].flatMap((values) =>
    isTable(values) ? changesTo(view.values, values) : [],
  );
  if (!writes.length) return;
  writing++;
  await call('write', { writes }).finally(() => writing--);
}

onNote('message', ({ view: next }) => {
  const before = view as MessageView | undefined;
  view = next;
  if (!before || equal(before.values, next.values)) return;
  if (listeners.get(UPDATED)?.size) emit(UPDATED, readVariables(), { stat_data: before.values });
  // Most cards read once, as they load.
  else if (isRead && !writing) void call('redraw', {});
});
