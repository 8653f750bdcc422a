<script lang="ts">
  import { untrack } from 'svelte';
  import type { Login } from '$lib/library/sync/requests';
  import { changeLogin, LibraryThereError, setUpSync } from '$lib/library/sync/set-up';
  import TextField from '$lib/ui/TextField.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  const REPLACING =
    'The library on the server will be erased, and this device’s will take its place. Other devices keep what they hold, and stop syncing until they get the new code.';
  const EXACT = { required: true, autocapitalize: 'off', spellcheck: false } as const;

  /** With `current`, sync is on already. */
  const { current, onclose }: { current?: Login; onclose: () => void } = $props();
  const typed = $state(
    untrack(() => ({ address: current?.address ?? '', user: current?.user ?? '', password: '' })),
  );
  const login = $derived({ ...typed, user: typed.user.trim() });
  let dialog: ChangeDialog;
</script>

<ChangeDialog
  bind:this={dialog}
  title={current ? 'Address and password' : 'Set up sync'}
  action="Test and save"
  change={() => (current ? changeLogin(login) : setUpSync(login))}
  {onclose}
>
  <TextField
    label="Address"
    hint="Of a database on a CouchDB server."
    placeholder="https://couch.example.org/taleloom"
    inputmode="url"
    {...EXACT}
    bind:value={typed.address}
  />
  <TextField label="User" autocomplete="username" {...EXACT} bind:value={typed.user} />
  <TextField
    label="Password"
    type="password"
    autocomplete="current-password"
    {...EXACT}
    bind:value={typed.password}
  />
  {#snippet remedy(error)}
    {#if error instanceof LibraryThereError}
      <button
        class="button small"
        onclick={() => confirm(REPLACING) && dialog.submit(() => setUpSync(login, true))}
      >
        Replace it
      </button>
    {/if}
  {/snippet}
</ChangeDialog>
