<script lang="ts">
  import type { PlacedSummary } from '$lib/engine/memory/summaries';
  import type { SummaryPart } from '$lib/engine/story/story';
  import { errorMessage } from '$lib/base/text';
  import type { SummaryVerbs } from '$lib/session/memory/summariser';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte';

  interface Props {
    placed: PlacedSummary;
    title: string;
    summaries?: SummaryVerbs;
    isWriting: boolean;
    /** For a summary in parts: who is sent this one. */
    whoKnows: (part: SummaryPart) => string | undefined;
  }
  const { placed, title, summaries, isWriting, whoKnows }: Props = $props();
  const partsOf = ({ summary }: PlacedSummary): SummaryPart[] => summary.parts ?? [summary];
  const textsOf = (each: PlacedSummary): string[] => partsOf(each).map(({ text }) => text);
  const parts = $derived(partsOf(placed));
  let draft = $state<string[]>();
  let error = $state<string>();

  async function save(): Promise<void> {
    try {
      await summaries?.edit(placed, ...(draft ?? []).map((text) => text.trim()));
      draft = error = undefined;
    } catch (cause) {
      error = `It could not be saved. ${errorMessage(cause)}`;
    }
  }

  async function redo(): Promise<void> {
    const [verbs, old] = [summaries, placed];
    await verbs?.redo(old);
    const run = (): unknown => verbs?.edit(old, ...textsOf(old));
    if (old.summary.edited)
      toast('Your summary was written afresh.', { action: { label: 'Undo', run } });
  }
</script>

<div class="stack">
  <h3 class="eyebrow">{title}{placed.summary.edited ? ' · edited by you' : ''}</h3>
  {#if draft === undefined}
    {#each parts as part, i (i)}
      {#if whoKnows(part)}<span class="muted small">{whoKnows(part)}</span>{/if}
      <p>{part.text}</p>
    {/each}
    <div class="row">
      <button class="button small" onclick={() => (draft = textsOf(placed))}>Edit</button>
      <button class="button small" disabled={isWriting} onclick={redo}> Redo </button>
    </div>
  {:else}
    {#each parts as part, i (i)}
      <TextField
        label={whoKnows(part) ?? 'Summary'}
        rows={parts.length > 1 ? 4 : 12}
        error={i ? undefined : error}
        bind:value={draft[i]}
        {@attach (field: HTMLElement) => void (i || field.focus())}
      />
    {/each}
    <div class="row">
      <button class="button small primary" onclick={save}>Save</button>
      <button class="button small quiet" onclick={() => (draft = undefined)}>Cancel</button>
    </div>
  {/if}
</div>

<style>
  .stack {
    --gap: var(--space-2);
    padding-bottom: var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  p {
    font: 1rem/1.6 var(--prose-font);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
