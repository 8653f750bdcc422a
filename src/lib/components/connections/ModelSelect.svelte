<!-- Chooses among the models picked before, or opens the dialog for another. -->
<script lang="ts">
  import type { ModelChoice } from '$lib/engine/story/story';
  import Field from '$lib/ui/Field.svelte';
  import { live } from '../live';
  import ConnectDialog from './ConnectDialog.svelte';
  import { listModelChoices } from '$lib/library/connections/narrator';

  interface Props {
    label: string;
    hint?: string;
    value: ModelChoice | undefined;
    /** What having no choice is called. */
    none: string;
    /** For background jobs, which may go back to having none. */
    background?: boolean;
    onchange: (choice: ModelChoice | undefined) => void;
  }
  const { label, hint, value, none, background = false, onchange }: Props = $props();
  const query = live(listModelChoices);
  const choices = $derived(
    (query.current ?? []).toSorted((a, b) => a.label.localeCompare(b.label)),
  );
  const at = $derived(
    choices.findIndex(
      ({ connection, model }) => connection === value?.connection && model === value.model,
    ),
  );
  let isConnecting = $state(false);

  function choose(choice?: ModelChoice): void {
    onchange(choice && { connection: choice.connection, model: choice.model });
    isConnecting = false;
  }
</script>

<div class="stack">
  {#if choices.length}
    <Field {label} {hint}>
      {#snippet children(control)}
        <select {...control} bind:value={() => at, (index) => choose(choices[index])}>
          {#if background || at < 0}<option value={-1} disabled={!background}>{none}</option>{/if}
          {#each choices as choice, index (choice.connection + choice.model)}
            <option value={index}>{choice.label}</option>
          {/each}
        </select>
      {/snippet}
    </Field>
  {/if}
  <div>
    <button type="button" class="button small" onclick={() => (isConnecting = true)}>
      {choices.length ? 'Another model…' : 'Connect a model'}
    </button>
  </div>
</div>
{#if isConnecting}
  <ConnectDialog {background} onconnect={choose} onclose={() => (isConnecting = false)} />
{/if}

<style>
  .stack {
    --gap: var(--space-2);
  }
</style>
