<script lang="ts" generics="Format extends string">
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share';
  import { untrack } from 'svelte';
  import { errorMessage } from '$lib/base/text';
  import type { StoredExport } from '$lib/library/export/export-stored';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { formatBytes } from '$lib/ui/format';
  import { Job, type RemoteJobs } from '../jobs/job.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';
  import ReportLines from '../report/ReportLines.svelte';
  import { canShare, download, fileOf, share } from './save-file';

  interface Props {
    title: string;
    /** The first is the default. */
    formats: { id: Format; name: string; note: string }[];
    make: (jobs: RemoteJobs, format: Format) => Promise<StoredExport>;
    onclose: () => void;
  }
  const { title, formats, make, onclose }: Props = $props();
  const name = $props.id();

  let chosen = $derived(formats[0]?.id as Format);
  let job = $state.raw<Job>();
  let made = $state.raw(new Promise<StoredExport>(() => {}));

  // Made ahead of the press: a share sheet opens only straight after one.
  $effect.pre(() => {
    const [format, own] = [chosen, untrack(() => new Job())];
    job = own;
    made = untrack(() => own.run((jobs) => make(jobs, format))).finally(() => own.end());
    return () => own.end();
  });
</script>

<Dialog {title} {onclose}>
  <fieldset class="stack">
    <legend class="visually-hidden">Format</legend>
    {#each formats as format (format.id)}
      <label class="card">
        <input type="radio" {name} value={format.id} bind:group={chosen} />
        <span><strong>{format.name}</strong> <span class="muted small">{format.note}</span></span>
      </label>
      {#if format.id === chosen}
        {#await made}
          <JobProgress progress={job?.progress} label="Preparing" />
        {:then { report, unused }}
          <ReportLines title="Changed" lines={report.changed} />
          <ReportLines title="This format loses" lines={report.dropped} />
          <ReportLines
            title="Left out"
            lines={unused.length
              ? [{ what: 'Files that the world does not use', names: unused }]
              : []}
          />
        {:catch error}
          <Callout style="danger" alert>{errorMessage(error)}</Callout>
        {/await}
      {/if}
    {/each}
  </fieldset>

  {#snippet footer()}
    {#await made}
      <button class="button" onclick={onclose}>Cancel</button>
    {:then { name, blob, type }}
      {const file = $derived(fileOf(name, blob, type))}
      <span class="grow muted small truncate">{formatBytes(blob.size)} · {name}</span>
      <button class={['button', { primary: !canShare(file) }]} onclick={() => download(file)}>
        <Download aria-hidden="true" />Download
      </button>
      {#if canShare(file)}
        <button class="button primary" onclick={() => share(file)}>
          <Share aria-hidden="true" />Share
        </button>
      {/if}
    {:catch}
      <button class="button" onclick={onclose}>Close</button>
    {/await}
  {/snippet}
</Dialog>

<style>
  fieldset {
    --gap: var(--space-2);
  }
  fieldset > :global(div) {
    padding: 0 var(--space-3) var(--space-2);
  }
  label {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
  }
  label input {
    margin-top: 0.2rem;
  }
  strong {
    display: block;
    font-weight: 600;
  }
  .small {
    display: block;
  }
  .truncate {
    flex-basis: 0;
  }
</style>
