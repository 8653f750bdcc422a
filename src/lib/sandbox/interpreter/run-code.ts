import type { CodeResult, CodeRunner, CodeTask } from '$lib/engine/behaviors/code';

let loading: Promise<(task: CodeTask) => CodeResult> | undefined;

/** Runs a behavior's code. The interpreter loads on the first call. */
export const runCode: CodeRunner = async (task) => {
  loading ??= import('./behavior-runner')
    .then(({ loadBehaviorRunner }) => loadBehaviorRunner())
    .catch((error: Error) => {
      loading = undefined;
      throw new Error(`The interpreter could not be loaded. ${error.message}`);
    });
  try {
    return (await loading)(task);
  } catch (error) {
    return { writes: [], toasts: [], error: (error as Error).message };
  }
};
