import { memo } from '$lib/base/memo';
import { runWorldTests, type WorldTestResults } from '$lib/authoring/tests/world-tests';
import type { WorldDraft } from '../draft/draft.svelte';

/** Several panels show the results, and the tests run once for them all. */
const runOnce = memo(runWorldTests);

/** For a component: the results of a draft's tests, following its edits. */
export function testResults(draft: () => WorldDraft): { readonly current?: WorldTestResults } {
  let current = $state.raw<WorldTestResults>();
  $effect(() => {
    const world = draft().played;
    void runOnce(world).then((found) => {
      if (world === draft().played) current = found;
    });
  });
  return {
    get current() {
      return current;
    },
  };
}
