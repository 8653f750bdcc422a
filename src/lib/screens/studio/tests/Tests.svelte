<script lang="ts">
  import { partKey, refName } from '$lib/authoring/parts/parts';
  import { patched, dropIfEmpty } from '$lib/authoring/edit/fields';
  import Empty from '$lib/ui/Empty.svelte';
  import { counted } from '$lib/ui/format';
  import { helpLink } from '$lib/components/links';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { whereAmI } from '../fields/here';
  import { listEdits } from '../fields/list-edits';
  import Place from '../fields/Place.svelte';
  import { FIRST_STEP } from './new-steps';
  import { testResults } from './results.svelte';
  import TestCard from './TestCard.svelte';

  const { draft }: { draft: WorldDraft } = $props();
  const MOST_LISTED = 60;
  const tests = $derived(draft.world.tests ?? []);
  const latest = testResults(() => draft);
  const results = $derived(latest.current);
  const failing = $derived(results?.tests.filter(({ failures }) => failures.length).length);
  const unreached = $derived(results?.unreached ?? []);

  const edits = listEdits(
    whereAmI(),
    () => ({ prefix: 'test/', items: tests }),
    (next) => draft.apply(patched(draft.world, { tests: dropIfEmpty(next) }), 'Delete test'),
  );

  function add(): void {
    draft.apply({ ...draft.world, tests: [...tests, { steps: [FIRST_STEP] }] }, 'Add test');
    draft.open({ kind: 'test', id: String(tests.length - 1) });
  }
</script>

<div class="stack tests">
  {#if tests.length}
    <div class="row">
      <p class="grow small muted" role="status">
        {#if failing === undefined}
          Running…
        {:else}
          {tests.length - failing} of {counted(tests.length, 'test')} passing. They run again on every
          edit, with no model.
        {/if}
      </p>
      <button class="button small" onclick={add}>Write a test</button>
    </div>
    <ul class="stack bare-list" aria-label="Tests">
      {#each tests as test, index (index)}
        <Place name="test/{index}">
          <TestCard
            {draft}
            {test}
            {index}
            failures={results?.tests[index]?.failures}
            ondelete={() => edits.remove(index)}
          />
        </Place>
      {/each}
    </ul>
    {#if unreached.length}
      <section class="stack" aria-label="Not reached by any test">
        <h3>Not reached by any test</h3>
        <p class="small muted">
          No test does these actions, fires these behaviors or sends these conditional entries. Play
          up to one in the playtest, and save that as a test.
        </p>
        <ul class="row bare-list">
          {#each unreached.slice(0, MOST_LISTED) as item, i (i + partKey(item))}
            <li>
              <button class="button small" onclick={() => draft.open(item)}>
                {refName(draft.settled, item)}<span class="muted">{item.kind}</span>
              </button>
            </li>
          {/each}
          {#if unreached.length > MOST_LISTED}
            <li class="small muted">
              and {(unreached.length - MOST_LISTED).toLocaleString('en')} more
            </li>
          {/if}
        </ul>
      </section>
    {/if}
  {:else}
    <Empty
      title="No tests yet"
      text="Play a few turns in the playtest and press “Save as test”. It then reruns on every edit, with no model, and tells you when something breaks."
    >
      <button class="button" onclick={add}>Write a test</button>
      <a class="button quiet" href={helpLink('testing-a-world', 'world-tests')}>How tests work</a>
    </Empty>
  {/if}
</div>

<style>
  .tests {
    --gap: var(--space-4);
  }
</style>
