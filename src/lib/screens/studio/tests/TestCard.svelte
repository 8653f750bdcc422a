<script lang="ts">
  import { patched } from '$lib/authoring/edit/fields';
  import { isTable } from '$lib/base/json';
  import type { Script, ScriptStep } from '$lib/engine/world/types';
  import { withExpectations } from '$lib/authoring/tests/record';
  import type { TestFailure } from '$lib/authoring/tests/world-tests';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import { whereAmI } from '../fields/here';
  import { listEdits } from '../fields/list-edits';
  import Place from '../fields/Place.svelte';
  import ValueField from '../fields/ValueField.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import { loadInPlaytest } from '../scratch/playtest-of';
  import { newSteps } from './new-steps';
  import TestStep from './TestStep.svelte';

  interface Props {
    draft: WorldDraft;
    test: Script;
    index: number;
    /** Undefined until it has run. */
    failures?: TestFailure[];
    ondelete: () => void;
  }
  const { draft, test, index, failures, ondelete }: Props = $props();
  const name = $derived(test.name || `Test ${index + 1}`);
  const blanks = $derived(newSteps(draft.played));
  let open = $state(false);
  const edits = listEdits(
    whereAmI(),
    () => ({ prefix: 'step/', items: test.steps }),
    (steps) => replace([{ ...test, steps }]),
  );
  $effect(() => {
    if (draft.selected?.kind === 'test' && draft.selected.id === String(index)) open = true;
  });

  function replace(next: Script[], label = 'Edit test'): void {
    const tests = draft.world.tests?.toSpliced(index, 1, ...next);
    draft.apply(patched(draft.world, { tests: tests?.length ? tests : undefined }), label);
  }

  function setStep(at: number, step?: ScriptStep): void {
    replace([{ ...test, steps: test.steps.toSpliced(at, 1, ...(step ? [step] : [])) }]);
  }

  async function accept(): Promise<void> {
    const { steps } = await withExpectations(draft.joined(draft.world), test);
    const hasFailed = (at: number): boolean => Boolean(failures?.some(({ step }) => step === at));
    const kept = test.steps.map((step, at) => (hasFailed(at) && steps[at]) || step);
    replace([{ ...test, steps: kept }], 'Accept the results');
  }
</script>

<li class="card">
  <details bind:open>
    <summary>
      <span class="name">{name}</span>
      <span class="muted">{counted(test.steps.length, 'step')}</span>
      {#if failures}
        <span class={['chip', failures.length ? 'bad' : 'good']}>
          {failures.length ? 'Fails' : 'Passes'}
        </span>
      {/if}
    </summary>
    {#if open}
      <div class="stack">
        <WordsField
          label="Test name"
          value={test.name}
          onchange={(next) => replace([patched(test, { name: next })])}
        />
        {#if draft.world.questions?.length || test.answers}
          <ValueField
            label="Answers to the start form"
            placeholder={draft.world.questions?.map(({ id }) => `${id}: …`).join(', ')}
            accepts="table"
            value={test.answers}
            onchange={(answers) =>
              replace([patched(test, { answers: isTable(answers) ? answers : undefined })])}
          />
        {/if}
        <ol class="stack bare-list">
          {#each test.steps as step, i (i)}
            <Place name="step/{i}">
              <TestStep
                world={draft.world}
                {step}
                number={i + 1}
                failure={failures?.find((failure) => failure.step === i)?.message}
                onchange={(next) => (next ? setStep(i, next) : edits.remove(i))}
              />
            </Place>
          {/each}
        </ol>
        <AddMenu
          label="Add step"
          options={Object.fromEntries(Object.keys(blanks).map((words) => [words, words]))}
          onadd={(words) => setStep(test.steps.length, blanks[words])}
        />
        <div class="row">
          <button class="button small" onclick={() => loadInPlaytest(draft, test)}>
            Load in the playtest
          </button>
          {#if failures?.length}
            <button class="button small" onclick={accept}>Expect what happens now</button>
          {/if}
          <button class="button small danger" onclick={ondelete}> Delete test </button>
        </div>
      </div>
    {/if}
  </details>
  {#if !open}
    {#each failures?.slice(0, 3) ?? [] as { step, message } (step)}
      <p class="small failure">Step {step + 1}: {message}</p>
    {/each}
  {/if}
</li>

<style>
  .card {
    padding-block: var(--space-2);
  }
  details[open] {
    padding-bottom: var(--space-2);
  }
  .name {
    margin-right: var(--space-2);
    font: 560 1rem var(--serif);
    color: var(--text);
  }
  .chip {
    float: right;
  }
  .failure {
    padding-bottom: var(--space-1);
    color: var(--bad);
  }
</style>
