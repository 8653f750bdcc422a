<script lang="ts">
  import { errorMessage } from '$lib/base/text';
  import { helpLink } from '$lib/components/links';
  import { live } from '$lib/components/live';
  import { shownOfSync, syncWords } from '$lib/components/sync/status-words';
  import { syncHost, syncing } from '$lib/components/sync/syncing.svelte';
  import { countArriving } from '$lib/library/sync/arriving';
  import { changeSync, readSync } from '$lib/library/sync/link';
  import { changeKey, leaveSync } from '$lib/library/sync/set-up';
  import { writeSyncCode } from '$lib/library/sync/sync-code';
  import { isFault } from '$lib/library/sync/sync-faults';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';
  import TextField from '$lib/ui/TextField.svelte';
  import ChangeDialog from './ChangeDialog.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import LoginDialog from './LoginDialog.svelte';

  const sync = live(readSync);
  const arriving = live(countArriving);
  const { fault } = $derived(syncing.status);
  let dialog = $state<'code' | 'join' | 'login' | 'key' | 'leave'>();
  let password = $state('');
  /** A code that is new shows itself, until the player puts it off. */
  let putOff = $state<string>();
  const code = $derived(sync.current && writeSyncCode(sync.current.access));
  const onclose = (): void => void ([dialog, password] = [undefined, '']);
  const stillToCome = $derived(
    arriving.current && counted(arriving.current, 'world or story', 'worlds and stories'),
  );
</script>

{#if sync.current && code}
  {const { access, isCodeKept = false, mended } = $derived(sync.current)}
  <div class="stack sections">
    <div class="card stack">
      <h2 aria-live="polite">{syncWords(syncing.status)}</h2>
      <p class="muted small where">
        As {access.user}, with {access.address}.
        {#if stillToCome}Still to be fetched: {stillToCome}.{/if}
        {#if syncing.status.phase === 'waiting'}
          Another device has sent only part of its work. Open Taleloom there to let it finish.
        {/if}
      </p>
      {#if fault}
        <Callout style={shownOfSync(syncing.status) === 'offline' ? 'info' : 'danger'} alert>
          {errorMessage(fault)}
          {#snippet actions()}
            {#if isFault(fault, 'password', 'other-key')}
              <button class="button small" onclick={() => (dialog = 'join')}>
                Enter a new code
              </button>
            {/if}
          {/snippet}
        </Callout>
      {/if}
      {#if mended}
        <Callout style="warning">
          The server had lost or changed {counted(mended, 'record')}. Nothing here was overwritten,
          and this device has sent its own again.
          {#snippet actions()}
            <button class="button small" onclick={() => changeSync({ mended: 0 })}>Dismiss</button>
          {/snippet}
        </Callout>
      {/if}
      {#if !isCodeKept}
        <Callout style="warning">
          You have not kept a copy of the sync code yet.
          {#snippet actions()}
            <button class="button small" onclick={() => (dialog = 'code')}>Show it</button>
          {/snippet}
        </Callout>
      {/if}
      <div class="row">
        <button class="button primary" onclick={() => (dialog = 'code')}>Add a device</button>
        <button class="button" onclick={() => syncing.now()}>Sync now</button>
      </div>
    </div>
    <div class="card stack">
      <h2>Access</h2>
      <p class="muted small">
        If a device is lost, change the key to shut it out. <a href={helpLink('sync')}>
          More about sync
        </a>
      </p>
      <div class="row">
        <button class="button" onclick={() => (dialog = 'key')}>Change the key</button>
        <button class="button" onclick={() => (dialog = 'login')}>Address and password</button>
        <button class="button" onclick={() => (dialog = 'leave')}>Stop syncing</button>
      </div>
    </div>
  </div>

  {#if dialog === 'code' || (!dialog && !isCodeKept && putOff !== code)}
    <CodeDialog {code} isKept={isCodeKept} onclose={() => ([dialog, putOff] = [undefined, code])} />
  {:else if dialog === 'join'}
    <JoinDialog {onclose} />
  {:else if dialog === 'login'}
    <LoginDialog current={access} {onclose} />
  {:else if dialog === 'key'}
    <ChangeDialog
      title="Change the key"
      action="Change both"
      change={() => changeKey(password, syncHost)}
      {onclose}
    >
      <p class="small">
        The server gets a new password, and the library is sent again under a new key. Every other
        device stops syncing until you give it the new code. A lost device keeps what it already
        had.
      </p>
      <TextField
        label="New password"
        hint="If you have already changed it on the server, give that one."
        type="password"
        autocomplete="new-password"
        required
        bind:value={password}
      />
    </ChangeDialog>
  {:else if dialog === 'leave'}
    <ChangeDialog title="Stop syncing" action="Stop syncing" change={leaveSync} {onclose}>
      <p class="small">
        Your library stays on this device, and on the server. This device forgets the sync code, so
        you will need your copy of it to join again.
        {#if stillToCome}What is still to be fetched, {stillToCome}, will be only on the server.{/if}
      </p>
    </ChangeDialog>
  {/if}
{/if}

<style>
  .sections {
    --gap: var(--space-5);
  }
  .where {
    overflow-wrap: anywhere;
  }
</style>
