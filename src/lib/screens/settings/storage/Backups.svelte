<script lang="ts">
  import { isCancelled } from '$lib/base/progress';
  import { errorMessage } from '$lib/base/text';
  import { backupFolder, lastBackup } from '$lib/library/backup/status';
  import Callout from '$lib/ui/Callout.svelte';
  import { timeAgo } from '$lib/ui/format';
  import { toast } from '$lib/ui/toasts.svelte';
  import { live } from '$lib/components/live';
  import { backUpToFolder, makeBackup, type MadeBackup } from '$lib/components/backup/back-up';
  import { FOLDER_ACCESS } from '$lib/components/backup/due-folder';
  import { canShare, download, share } from '$lib/components/export/save-file';
  import RestoreDialog from '$lib/components/backup/RestoreDialog.svelte';
  import { Job } from '$lib/components/jobs/job.svelte';
  import JobProgress from '$lib/components/jobs/JobProgress.svelte';

  const last = live(lastBackup.get);
  const folder = live(backupFolder.get);
  let picker: HTMLInputElement;
  let restoring = $state.raw<File>();
  /** A browser does not say whether a download was saved, so the player does. */
  let unconfirmed = $state.raw<MadeBackup>();
  let isBusy = $state(false);
  let running = $state.raw<Job>();
  let error = $state('');

  async function attempt(step: () => Promise<boolean>): Promise<void> {
    isBusy = true;
    error = '';
    try {
      if (await step()) toast('The backup is made and verified.', { style: 'achievement' });
    } catch (cause) {
      if ((cause as Error).name !== 'AbortError' && !isCancelled(cause))
        error = `The backup failed. ${errorMessage(cause)}`;
    }
    isBusy = false;
  }

  function shown<T>(work: (job: Job) => Promise<T>): Promise<T> {
    const job = (running = new Job());
    return work(job).finally(() => {
      job.end();
      running = undefined;
    });
  }

  async function downloadBackup(): Promise<boolean> {
    unconfirmed = await shown(makeBackup);
    download(unconfirmed.file);
    return false;
  }

  async function confirm(made: MadeBackup): Promise<boolean> {
    await made.count();
    unconfirmed = undefined;
    return true;
  }

  async function toFolder(): Promise<boolean> {
    const chosen = folder.current ?? (await window.showDirectoryPicker?.(FOLDER_ACCESS));
    if (!chosen || (await chosen.requestPermission(FOLDER_ACCESS)) !== 'granted') return false;
    await shown((job) => backUpToFolder(job, chosen));
    await backupFolder.set(chosen);
    return true;
  }

  function picked(): void {
    restoring = picker.files?.[0];
    picker.value = '';
  }
</script>

<div class="card stack">
  <h2>Backup</h2>
  <p class="muted small">
    One file holds your worlds, stories, personas, rules and settings, and no keys. {last.current
      ? `The last one was made ${timeAgo(last.current.at)}.`
      : 'You have not made one yet.'}
  </p>
  <div class="row">
    <button class="button primary" disabled={isBusy} onclick={() => attempt(downloadBackup)}>
      Back up now
    </button>
    <button class="button" onclick={() => picker.click()}>Restore a backup</button>
    {#if window.showDirectoryPicker}
      <button class="button" disabled={isBusy} onclick={() => attempt(toFolder)}>
        {folder.current ? `Back up to “${folder.current.name}”` : 'Keep backups in a folder'}
      </button>
    {/if}
    <input bind:this={picker} type="file" aria-label="Backup file" hidden onchange={picked} />
  </div>
  {#if running}
    <div class="row">
      <div class="grow"><JobProgress progress={running.progress} label="Backing up" /></div>
      <button class="button small" onclick={() => running?.end()}>Cancel</button>
    </div>
  {:else if unconfirmed}
    {const made = $derived(unconfirmed)}
    <Callout alert>
      Check that {made.file.name} is among your downloads. It counts as a backup once it is saved.
      {#snippet actions()}
        {#if canShare(made.file)}
          <button
            class="button small"
            onclick={() => attempt(async () => (await share(made.file)) && confirm(made))}
          >
            Share
          </button>
        {/if}
        <button class="button small" onclick={() => attempt(() => confirm(made))}>
          It is saved
        </button>
      {/snippet}
    </Callout>
  {/if}
  {#if folder.current}
    <p class="muted small">
      A dated backup goes to “{folder.current.name}” when you open Taleloom after any change, at
      most twice a day. The latest 14 are kept.
    </p>
    <div>
      <button class="button small" onclick={() => backupFolder.set(undefined)}>
        Stop using this folder
      </button>
    </div>
  {/if}
  {#if error}<Callout style="danger" alert>{error}</Callout>{/if}
</div>

{#if restoring}<RestoreDialog file={restoring} onclose={() => (restoring = undefined)} />{/if}
