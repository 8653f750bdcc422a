<!-- A saved connection's name, background model and advanced settings. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Reasoning, Sampling } from '$lib/engine/prompt/model-settings';
  import { errorMessage } from '$lib/base/text';
  import { findProvider, IN_BROWSER } from '$lib/models/providers';
  import { SAMPLING_NAMES } from '$lib/models/wire/offers';
  import { updateConnection, type Connection } from '$lib/library/connections/connections';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import ModelSelect from './ModelSelect.svelte';
  import { factsOf, forgetLessons } from '$lib/library/connections/open-model';

  interface NumberField<Name> {
    name: Name;
    label: string;
    min: number;
    max?: number;
    step?: 'any';
  }
  type Numbers = Sampling & Pick<Connection, 'context' | 'replyLimit'>;

  const SIZES: NumberField<keyof Numbers>[] = [
    { name: 'context', label: 'Context size', min: 512 },
    { name: 'replyLimit', label: 'Reply limit', min: 16 },
  ];
  const SAMPLING: NumberField<keyof Sampling>[] = [
    { name: 'temperature', label: SAMPLING_NAMES.temperature, min: 0, max: 2, step: 'any' },
    { name: 'topP', label: SAMPLING_NAMES.topP, min: 0, max: 1, step: 'any' },
    {
      name: 'frequencyPenalty',
      label: SAMPLING_NAMES.frequencyPenalty,
      min: -2,
      max: 2,
      step: 'any',
    },
    {
      name: 'presencePenalty',
      label: SAMPLING_NAMES.presencePenalty,
      min: -2,
      max: 2,
      step: 'any',
    },
    { name: 'topK', label: SAMPLING_NAMES.topK, min: 0 },
  ];
  const REASONING: Record<Reasoning, string> = {
    least: 'As little as possible',
    low: 'Low',
    medium: 'Medium',
    high: 'High',
  };

  const { connection, onclose }: { connection: Connection; onclose: () => void } = $props();
  const formId = $props.id();
  const saved = untrack(() => connection);
  const provider = findProvider(saved.provider);
  const usualContext = factsOf(saved, saved.model).context ?? provider?.context;
  const offered = SAMPLING.filter(
    ({ name }) => provider?.wire !== 'anthropic' && !(name === 'topK' && provider?.noTopK),
  );
  let name = $state(saved.name);
  let background = $state.raw(saved.background);
  let reasoning = $state(saved.reasoning);
  const numbers = $state<Numbers>({
    ...saved.sampling,
    context: saved.context,
    replyLimit: saved.replyLimit,
  });
  let isOpen = $state(false);
  let problem = $state('');

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // An emptied number field is null.
    const given: Numbers = Object.fromEntries(
      Object.entries(numbers).filter(([, value]) => typeof value === 'number'),
    );
    const { context, replyLimit, ...sampling } = given;
    try {
      await updateConnection(saved.id, {
        name: name.trim() || saved.name,
        background,
        context,
        replyLimit,
        reasoning,
        sampling,
      });
      forgetLessons();
      onclose();
    } catch (error) {
      problem = errorMessage(error);
    }
  }
</script>

{#snippet fields(list: NumberField<keyof Numbers>[])}
  <div class="fields">
    {#each list as { name, label, ...range } (name)}
      <Field {label}>
        {#snippet children(control)}
          <input
            {...control}
            {...range}
            type="number"
            form={formId}
            placeholder={name === 'context' ? `${usualContext}` : 'Default'}
            bind:value={numbers[name]}
            oninvalid={() => (isOpen = true)}
          />
        {/snippet}
      </Field>
    {/each}
  </div>
{/snippet}

<Dialog title={saved.name} {onclose}>
  <form id={formId} onsubmit={save}><TextField label="Name" bind:value={name} /></form>
  <ModelSelect
    label="Model for background jobs"
    hint="The referee, Precise tracking and summaries can use a cheaper model."
    none="The story’s own model"
    background
    value={background}
    onchange={(choice) => (background = choice)}
  />
  {#if saved.provider !== IN_BROWSER}
    <Field
      label="Reasoning"
      hint="How long the narrator thinks first. Less is quicker and cheaper."
    >
      {#snippet children(control)}
        <select
          {...control}
          bind:value={() => reasoning ?? '', (level) => (reasoning = level || undefined)}
        >
          <option value="">Automatic</option>
          {#each Object.entries(REASONING) as [level, label] (level)}
            <option value={level}>{label}</option>
          {/each}
        </select>
      {/snippet}
    </Field>
  {/if}
  <details bind:open={isOpen}>
    <summary>Advanced</summary>
    <div class="stack">
      {@render fields(SIZES)}
      <p class="muted small">
        In tokens. A smaller context makes long stories cheaper. Reasoning counts towards the reply
        limit.
      </p>
      {@render fields(offered)}
      <p class="muted small">
        {offered.length
          ? 'A setting left empty is not sent.'
          : 'Anthropic takes no sampling settings.'}
      </p>
    </div>
  </details>
  {#if problem}<Callout style="danger" alert>{problem}</Callout>{/if}
  {#snippet footer()}
    <button type="button" class="button quiet" onclick={onclose}>Cancel</button>
    <button class="button primary" form={formId}>Save</button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
</style>
