import type { CompileUi } from '$lib/authoring/assistant/check';

/** Most worlds have no code, so the compiler loads only when one does. */
export const compile: CompileUi = async (ui) =>
  (await import('$lib/sandbox/compile')).compileUi(ui).problems;
