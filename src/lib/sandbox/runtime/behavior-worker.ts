import type { CodeContext, Value } from '../api';
import type { Args, CodeWrite } from '../calls';
import type { BehaviorRun } from '../notes';

export type Ending = Omit<Args<'behaviorEnded'>, 'run'>;

/** This function's text is the whole of a worker's script, so it can use nothing from outside itself. */
export function behaviorWorker(): void {
  self.onmessage = async ({ data }: MessageEvent<BehaviorRun>) => {
    const { code, variables: vars, names, event } = data;
    const ending: Ending = { writes: [], toasts: [] };
    let { seed } = data;

    const idOf = (name: string): string =>
      !Object.hasOwn(vars, name) && Object.hasOwn(names, name) ? `${names[name]}` : name;
    const get = (name: string): Value | undefined => vars[idOf(name)];
    const write = (op: CodeWrite['op'], name: string, value: Value, result: Value): void => {
      ending.writes.push({ target: idOf(name), op, value: structuredClone(value) ?? null });
      vars[idOf(name)] = result;
    };
    const fraction = (): number => {
      seed = (seed + 0x9e3779b9) | 0;
      let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
      mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
      return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
    };
    const ctx: CodeContext & { callAi(): Promise<null> } = {
      vars,
      event,
      get,
      set: (name, value) => write('set', name, value, value),
      add: (name, amount) => write('add', name, amount, Number(get(name)) + Number(amount)),
      push: (name, item) => write('push', name, item, [...[get(name) ?? []].flat(), item]),
      toast: (text) => void ending.toasts.push(String(text)),
      say: (text) => void (ending.said = String(text)),
      random: (a, b) => Math.min(a, b) + Math.floor(fraction() * (Math.abs(b - a) + 1)),
      async callAi() {
        ctx.toast('This world uses “callAi”, which Taleloom does not have.');
        return null;
      },
    };

    postMessage('running');
    try {
      await new Function('ctx', `return (async () => {${code}\n})()`)(ctx);
    } catch (error) {
      ending.error = error instanceof Error ? error.message : String(error);
    }
    postMessage({ ...ending, toasts: ending.toasts.slice(-20) });
  };
}
