// Runs a script that nobody vouches for, within a budget. It reaches nothing but its input.
import { INTERPRETER_LIMITS, type Stop } from './budget';
import { startQuickJs } from './quickjs';

/** Synchronous. Input and output pass as JSON, and the output is as untrusted as the script. */
export type Program = (
  input: unknown,
  steps?: number,
) => { output: unknown; steps: number } | { stop: Stop } | { thrown: string };

const PAGE = 64 * 1024;
const UNMETERED = 2 ** 31 - 1;

/**
 * Returns a function that puts the memory back as it is now. Static data comes first, then the
 * idle C stack, then the heap, of which a program that has just loaded uses only the start.
 */
function checkpoint(memory: WebAssembly.Memory, stackTop: number): () => void {
  const bytes = new Uint8Array(memory.buffer);
  const statics = bytes.slice(0, 4 * PAGE);
  const heap = bytes.slice(stackTop, stackTop + 16 * PAGE);
  return () => {
    bytes.set(statics);
    bytes.set(heap, stackTop);
  };
}

/** `source` is a function of one value, async or not. Every run starts from the same bytes. */
export async function loadProgram(source: string): Promise<Program> {
  const pages = INTERPRETER_LIMITS.memory / PAGE;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const { quickJs, meter } = await startQuickJs(memory);
  const context = quickJs.newContext();
  context.runtime.setMaxStackSize(INTERPRETER_LIMITS.stack);
  const main = context.unwrapResult(
    context.evalCode(`((main, { parse, stringify }) => (text) => {
      const input = parse(text);
      return async () => stringify((await main(input)) ?? null);
    })(${source}, JSON)`),
  );
  const stackTop = meter.stack.value as number;
  const restore = checkpoint(memory, stackTop);

  // A script could catch "out of memory" and go on, so asking for more also spends its steps.
  let isFull = false;
  memory.grow = () => {
    isFull = true;
    meter.steps.value = -1;
    throw new RangeError('The interpreter’s memory is full.');
  };

  // No handle is disposed of: the next run's `restore` frees everything at once.
  const run = (input: unknown, steps: number): ReturnType<Program> => {
    const text = context.newString(JSON.stringify(input));
    const start = context.unwrapResult(context.callFunction(main, context.undefined, text));
    meter.steps.value = steps;
    const promise = context.unwrapResult(context.callFunction(start, context.undefined));
    context.runtime.executePendingJobs();
    const state = context.getPromiseState(promise);
    if (state.type === 'pending') return { stop: 'waiting' };
    if (state.type === 'rejected') {
      const thrown = context.getString(state.error);
      return thrown === 'InternalError: stack overflow' ? { stop: 'depth' } : { thrown };
    }
    const output = context.getString(state.value);
    if (output.length > INTERPRETER_LIMITS.output) return { stop: 'output' };
    return { output: JSON.parse(output), steps: steps - (meter.steps.value as number) };
  };

  return (input, steps = INTERPRETER_LIMITS.steps) => {
    restore();
    isFull = false;
    meter.stack.value = stackTop;
    meter.steps.value = UNMETERED;
    try {
      return run(input, steps);
    } catch (error) {
      if (isFull) return { stop: 'memory' };
      if (meter.steps.value < 0) return { stop: 'steps' };
      // The browser's own stack can run out before the interpreter's. Firefox has its own name for that.
      const { name, message } = error as Error;
      return name === 'RangeError' || name === 'InternalError'
        ? { stop: 'depth' }
        : { thrown: message };
    }
  };
}
