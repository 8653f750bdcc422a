<script lang="ts">
  import type { PlacedSummary } from '$lib/engine/memory/summaries';
  import { errorMessage } from '$lib/base/text';
  import type { SummaryVerbs } from '$lib/session/memory/summariser';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte';

  interface Props {
    placed: PlacedSummary;
    title: string;
    summaries?: SummaryVerbs;
    isWriting: boolean;
  }
  const { placed, title, summaries, isWriting }: Props = $props();
  let draft = $state<string>();
  let error = $state<string>();

  async function save(): Promise<void> {
    try {
      await summaries?.edit(placed, draft?.trim() ?? '');
      draft = error = undefined;
    } catch (cause) {
      error = `It could not be saved. ${errorMessage(cause)}`;
    }
  }

  async function redo(): Promise<void> {
    const [verbs, old] = [summaries, placed];
    await verbs?.redo(old);
    const run = (): unknown => verbs?.edit(old, old.summary.text);
    if (old.summary.edited)
      toast('Your summary was written afresh.', { action: { label: 'Undo', run } });
  }
</script>

<div class="stack">
  <h3 class="eyebrow">{title}{placed.summary.edited ? ' · edited by you' : ''}</h3>
  {#if draft === undefined}
    <p>{placed.summary.text}</p>
    <div class="row">
      <button class="button small" onclick={() => (draft = placed.summary.text)}>Edit</button>
      <button class="button small" disabled={isWriting} onclick={redo}> Redo </button>
    </div>
  {:else}
    <TextField
      label="Summary"
      rows={12}
      {error}
      bind:value={draft}
      {@attach (field: HTMLElement) => field.focus()}
    />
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
