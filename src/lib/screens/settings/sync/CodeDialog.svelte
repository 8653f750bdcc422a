<script lang="ts">
  import encodeQR from 'qr';
  import { download, fileOf } from '$lib/components/export/save-file';
  import { changeSync } from '$lib/library/sync/link';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { toast } from '$lib/ui/toasts.svelte';

  const { code, isKept, onclose }: { code: string; isKept: boolean; onclose: () => void } =
    $props();

  function copy(): Promise<void> {
    return navigator.clipboard.writeText(code).then(
      () => toast('The code is copied.'),
      () =>
        toast('The browser would not copy it. Select the text, and copy that.', {
          style: 'warning',
        }),
    );
  }

  async function confirmKept(): Promise<void> {
    await changeSync({ isCodeKept: true });
    onclose();
  }
</script>

<Dialog title="Your sync code" {onclose}>
  <Callout style="warning">
    This code is the key to everything. Whoever has it can read and change your library. If you lose
    it and your devices, nobody can bring the library back, so keep a copy somewhere safe.
  </Callout>
  <img
    src={encodeQR(code, 'data-url', { border: 4, scale: 6 })}
    alt="The sync code, as a QR code"
  />
  <TextField
    label="Sync code"
    hint="On the other device, open Settings, Sync, and choose “Join with a code”."
    rows={2}
    readonly
    spellcheck={false}
    value={code}
  />
  {#snippet footer()}
    <button class="button" onclick={copy}>Copy</button>
    <button
      class="button"
      onclick={() => download(fileOf('taleloom-sync-code.txt', code, 'text/plain'))}
    >
      Save
    </button>
    <button class="button primary" onclick={confirmKept}>
      {isKept ? 'Done' : 'I have kept a copy'}
    </button>
  {/snippet}
</Dialog>

<style>
  img {
    align-self: center;
    width: min(17rem, 100%);
    border-radius: var(--radius);
  }
</style>
