<script lang="ts" generics="Format extends string">
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share';
  import { errorMessage } from '$lib/base/text';
  import type { Exported } from '$lib/formats/export';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { formatBytes } from '$lib/ui/format';
  import ReportLines from '../report/ReportLines.svelte';
  import { canShare, download, fileOf, share } from './save-file';

  interface Props {
    title: string;
    /** The first is the default. */
    formats: { id: Format; name: string; note: string }[];
    /** `unused` names the stored files that are left out. */
    make: (format: Format) => Promise<Exported & { unused: string[] }>;
    onclose: () => void;
  }
  const { title, formats, make, onclose }: Props = $props();
  const name = $props.id();

  let chosen = $derived(formats[0]?.id as Format);
  // Made ahead of the press: a share sheet opens only straight after one.
  const made = $derived(make(chosen));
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
        {#await made then { report, unused }}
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
      <button class="button" disabled>Preparing…</button>
    {:then { name, bytes, type }}
      {const file = $derived(fileOf(name, bytes, type))}
      <span class="grow muted small truncate">{formatBytes(bytes.length)} · {name}</span>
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
