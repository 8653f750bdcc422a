// The frame's end of the port.
import type { Args, CallName } from '../calls';
import type { Note } from '../notes';

interface Waiting {
  resolve(value: unknown): void;
  reject(error: Error): void;
  onpart?(text: string): void;
}

const port = Reflect.get(window, 'storyPort') as MessagePort;
Reflect.deleteProperty(window, 'storyPort');

const waiting = new Map<number, Waiting>();
const unsent = new Set<() => void>();
let lastId = 0;
let isPressUntold = false;

for (const type of ['pointerdown', 'keydown'])
  addEventListener(type, () => (isPressUntold = true), { capture: true });

export function onNote<Type extends Note['type']>(
  type: Type,
  listener: (note: Note & { type: Type }) => void,
): () => void {
  const hear = ({ data }: MessageEvent<Note>): void => {
    if (data.type === type) listener(data as Note & { type: Type });
  };
  port.addEventListener('message', hear);
  port.start();
  return () => port.removeEventListener('message', hear);
}

export function call<Result = void, Name extends CallName = CallName>(
  name: Name,
  args: Args<Name>,
  onpart?: (text: string) => void,
): Promise<Result> {
  // Whatever was gathered came first, and must arrive first.
  for (const flush of unsent) flush();
  if (isPressUntold) {
    isPressUntold = false;
    void call('pressed', {});
  }
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    port.postMessage(JSON.stringify({ id, name, args }));
    waiting.set(id, { resolve, reject, onpart });
  });
}

/** Gathers items into one call: those of one task, and those made while the last call is out. */
export function gathering<Item>(
  send: (items: Item[]) => Promise<void>,
): (items: Item[]) => Promise<void> {
  let next: { items: Item[]; sent: Promise<void> } | undefined;
  let out: Promise<unknown> = Promise.resolve();
  return (items) => {
    if (!next) {
      const gathered: Item[] = [];
      const sent = new Promise<void>((resolve) => {
        const flush = (): void => {
          if (!unsent.delete(flush)) return;
          next = undefined;
          resolve(send(gathered));
          out = sent.catch(() => undefined);
        };
        unsent.add(flush);
        void out.then(flush);
      });
      next = { items: gathered, sent };
    }
    next.items.push(...items);
    return next.sent;
  };
}

onNote('part', ({ id, text }) => waiting.get(id)?.onpart?.(text));
onNote('answer', ({ id, value, error }) => {
  if (error === undefined) waiting.get(id)?.resolve(value);
  else waiting.get(id)?.reject(new Error(error));
  waiting.delete(id);
});
onNote('ping', () => void call('alive', {}));
