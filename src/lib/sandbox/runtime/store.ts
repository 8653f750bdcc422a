// The frame's copy of the story, which components follow.
import { useSyncExternalStore } from 'react';
import { emptyState, type GameState } from '$lib/engine/state/game-state';
import { applyPatch } from '$lib/engine/state/patch';
import type { StoryMessage, Variables } from '../api';
import type { MessageRecord, View } from '../notes';
import { onNote } from './port';

export type FrameMessage = StoryMessage & Pick<MessageRecord, 'chips' | 'pictures' | 'whisper'>;

export interface Known extends View {
  messages: FrameMessage[];
  /** Writes that show already, and that the app has yet to answer. */
  pending: Variables[];
  /** Counts the files that have arrived. */
  assets: number;
  /** The message that was newest when the choices were cleared. */
  choicesClearedAt?: string;
}

const listeners = new Set<() => void>();
const records: MessageRecord[] = [];
/** The state at each message, as far as any snapshot has been asked for. */
const states: GameState[] = [];
// The app sends a whole view before it starts any code.
let known = { messages: [], pending: [], assets: 0 } as unknown as Known;

export const now = (): Known => known;

export function know(changes: Partial<Known>): void {
  known = { ...known, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useKnown = (): Known => useSyncExternalStore(subscribe, now);

/** Adds ways to read a value that do not show among the keys. An id always wins. */
export function withAliases(values: Variables, aliases: Record<string, unknown>): Variables {
  for (const [alias, value] of Object.entries(aliases)) {
    if (!Object.hasOwn(values, alias))
      Object.defineProperty(values, alias, { value, writable: true, configurable: true });
  }
  return values;
}

export function withDisplayNames(values: Variables): Variables {
  const named = Object.entries(known.names).map(([name, id]) => [name, values[id]]);
  return withAliases({ ...values }, Object.fromEntries(named));
}

function snapshotAt(index: number): Variables {
  for (const { patch } of records.slice(states.length, index + 1))
    states.push(applyPatch(states.at(-1) ?? emptyState(), patch));
  const values = states[index]?.variables ?? {};
  // Some worlds read a snapshot as the variables, and some as a state that holds them.
  return withAliases(withDisplayNames(values), { variables: withDisplayNames(values) });
}

function messageFrom({ patch, ...rest }: MessageRecord, index: number): FrameMessage {
  let snapshot: Variables | undefined;
  return {
    ...rest,
    get stateSnapshot() {
      return (snapshot ??= snapshotAt(index));
    },
  };
}

onNote('view', ({ changes, messages }) => {
  if (!messages) return know(changes);
  const { keep, add } = messages;
  records.length = keep;
  states.length = Math.min(states.length, keep);
  const added = add.map((record) => messageFrom(record, records.push(record) - 1));
  know({ ...changes, messages: known.messages.slice(0, keep).concat(added) });
});
