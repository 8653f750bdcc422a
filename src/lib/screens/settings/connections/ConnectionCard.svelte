<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { deleteModelFile } from '$lib/models/browser/model-files';
  import { IN_BROWSER } from '$lib/models/providers';
  import {
    deleteConnection,
    forgetKey,
    readKey,
    type Connection,
  } from '$lib/library/connections/connections';
  import Dialog from '$lib/ui/Dialog.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import ConnectDialog from '$lib/components/connections/ConnectDialog.svelte';
  import ConnectionDialog from '$lib/components/connections/ConnectionDialog.svelte';
  import { sayFacts } from '$lib/components/connections/format';
  import { factsOf } from '$lib/library/connections/open-model';

  const KEY_STATES = { device: 'Key on this device', visit: 'Key for this visit' };

  const { connection }: { connection: Connection } = $props();
  const isFile = $derived(connection.provider === IN_BROWSER);
  const listed = $derived(factsOf(connection, connection.model));
  const facts = $derived({ ...listed, context: connection.context ?? listed.context });
  let keeping = $state<keyof typeof KEY_STATES | 'none'>();
  let dialog = $state<'model' | 'settings' | 'remove'>();
  const lacksKey = $derived(connection.keyed && keeping === 'none');

  async function close(): Promise<void> {
    dialog = undefined;
    await readKeeping();
  }

  async function readKeeping(): Promise<void> {
    keeping = (await readKey(connection.id))?.keeping ?? 'none';
  }
  $effect(() => void readKeeping());

  async function remove(): Promise<void> {
    if (isFile) await deleteModelFile(connection.id);
    await deleteConnection(connection.id);
  }
</script>

<li class="card stack">
  <div>
    <div class="row">
      <h2 class="grow truncate">{connection.name}</h2>
      {#if lacksKey}
        <span class="chip warn">Needs its key</span>
      {:else if keeping && keeping !== 'none'}
        <span class="chip">{KEY_STATES[keeping]}</span>
      {/if}
    </div>
    <p class="small">{facts.name || facts.id || 'No model picked yet'}</p>
    <p class="muted small">{[connection.url, sayFacts(facts)].filter(Boolean).join(' · ')}</p>
  </div>
  <div class="row">
    {#if !isFile}
      <button type="button" class="button small" onclick={() => (dialog = 'model')}>
        {lacksKey ? 'Paste key' : 'Model'}
      </button>
    {/if}
    <button type="button" class="button small" onclick={() => (dialog = 'settings')}>
      Settings
    </button>
    {#if keeping && keeping !== 'none'}
      <button
        type="button"
        class="button small quiet"
        onclick={() => forgetKey(connection.id).then(readKeeping)}
      >
        Forget key
      </button>
    {/if}
    <span class="grow"></span><IconButton
      icon={Trash}
      small
      label="Remove"
      onclick={() => (dialog = 'remove')}
    />
  </div>

  {#if dialog === 'model'}
    <ConnectDialog saved={connection} onconnect={close} onclose={close} />
  {:else if dialog === 'settings'}
    <ConnectionDialog {connection} onclose={close} />
  {:else if dialog === 'remove'}
    <Dialog title="Remove {connection.name}?" onclose={close}>
      <p>
        Its {isFile ? 'file' : 'key'} is deleted from this device. Stories that used it stay, and will
        ask for another model.
      </p>
      {#snippet footer()}
        <button type="button" class="button quiet" onclick={close}>Cancel</button>
        <button type="button" class="button danger" onclick={remove}>Remove</button>
      {/snippet}
    </Dialog>
  {/if}
</li>

<style>
  h2 {
    font-size: 1.15rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
