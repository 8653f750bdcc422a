<!-- Makes the file and hands it over, with no further tap. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { errorMessage } from '$lib/base/text';
  import type { Owner } from '$lib/library/owner';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { formatBytes } from '$lib/ui/format';
  import { canShare, download, fileOf, share } from '../export/save-file';
  import { Job } from '../jobs/job.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';

  const { sent, onclose }: { sent: Owner; onclose: () => void } = $props();
  const job = new Job();
  const handOver = (file: File): void => void (canShare(file) ? share(file) : download(file));

  async function make(): Promise<File> {
    const { name, blob } = await job.run((jobs) => jobs.writeSent({ ...sent }, Date.now()));
    const file = fileOf(name, blob, 'application/zip');
    handOver(file);
    return file;
  }

  const made = untrack(make).finally(() => job.end());
  made.catch(() => undefined);
  onDestroy(() => job.end());
</script>

<Dialog title="Send to another device" {onclose}>
  {#await made}
    <JobProgress progress={job.progress} label="Preparing" />
  {:then file}
    <p>
      On the other device, open this file with <strong>Import</strong>. It merges with what is
      there, so you can send it back and forth as often as you like.
    </p>
    <p class="muted small">{file.name} · {formatBytes(file.size)}</p>
  {:catch error}
    <Callout style="danger" alert>{errorMessage(error)}</Callout>
  {/await}
  {#snippet footer()}
    {#await made}
      <button class="button" onclick={onclose}>Cancel</button>
    {:then file}
      <button class="button" onclick={() => handOver(file)}>
        {canShare(file) ? 'Share' : 'Download'} again
      </button>
      <button class="button primary" onclick={onclose}>Done</button>
    {:catch}
      <button class="button" onclick={onclose}>Close</button>
    {/await}
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
