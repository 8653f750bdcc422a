<script lang="ts">
  import { listConnections } from '$lib/library/connections/connections';
  import Empty from '$lib/ui/Empty.svelte';
  import { live } from '$lib/components/live';
  import ConnectDialog from '$lib/components/connections/ConnectDialog.svelte';
  import ConnectionCard from './ConnectionCard.svelte';

  const connections = live(async () =>
    (await listConnections()).sort((a, b) => a.name.localeCompare(b.name)),
  );
  let isConnecting = $state(false);
  const close = (): void => void (isConnecting = false);
</script>

{#snippet connect()}
  <button type="button" class="button primary" onclick={() => (isConnecting = true)}>
    Connect a model
  </button>
{/snippet}

{#if connections.current?.length}
  <div class="stack">
    <ul class="bare-list stack" aria-label="Connections">
      {#each connections.current as connection (connection.id)}
        <ConnectionCard {connection} />
      {/each}
    </ul>
    <div>{@render connect()}</div>
  </div>
{:else if connections.current}
  <Empty
    title="No model yet"
    text="Connect a provider with your key, a server of your own, or a small model that runs in this browser."
  >
    {@render connect()}
  </Empty>
{/if}
{#if isConnecting}<ConnectDialog onconnect={close} onclose={close} />{/if}
