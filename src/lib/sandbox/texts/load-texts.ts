import type { TextRunner } from '$lib/engine/step/text-runner';

let loading: Promise<TextRunner> | undefined;

/** What runs rewrites and templates. The interpreter loads on the first call. */
export function loadTexts(): Promise<TextRunner> {
  loading ??= import('./text-runner').then(({ loadTextRunner }) => loadTextRunner());
  loading.catch(() => (loading = undefined));
  return loading;
}
