<!-- While sync is off, none of its code loads until the player asks for it. -->
<script lang="ts">
  import { helpLink } from '$lib/components/links';
  import { live } from '$lib/components/live';
  import { isSyncOn } from '$lib/library/arrival';

  const isOn = live(isSyncOn);
  let dialog = $state<'set-up' | 'join'>();
  const onclose = (): undefined => (dialog = undefined);
</script>

{#if isOn.current}
  {#await import('./SyncIsOn.svelte') then { default: SyncIsOn }}<SyncIsOn />{/await}
{:else if isOn.current === false}
  <div class="card stack">
    <h2>One library on every device</h2>
    <p class="muted small">
      Make a world at your desk and play it in bed. Sync goes through a CouchDB server that you run
      or rent. Everything is encrypted on this device first, so the server cannot read a story.
      <a href={helpLink('sync')}>How to get a server, or do without one</a>
    </p>
    <div class="row">
      <button class="button primary" onclick={() => (dialog = 'set-up')}>Set up sync</button>
      <button class="button" onclick={() => (dialog = 'join')}>Join with a code</button>
    </div>
  </div>
{/if}

{#if dialog === 'set-up'}
  {#await import('./LoginDialog.svelte') then { default: LoginDialog }}<LoginDialog
      {onclose}
    />{/await}
{:else if dialog === 'join'}
  {#await import('./JoinDialog.svelte') then { default: JoinDialog }}<JoinDialog
      {onclose}
    />{/await}
{/if}
