<!-- Reads pasted cells or a CSV file, and shows what it made of them before anything changes. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { LIMITS } from '$lib/base/limits';
  import { errorMessage } from '$lib/base/text';
  import type { Field } from '$lib/engine/world/types';
  import { readSheet, type Sheet, type SheetRow } from '$lib/formats/sheet/read-sheet';
  import Callout from '$lib/ui/Callout.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import Switch from '$lib/ui/Switch.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { whereAmI } from '../fields/here';
  import { withSheet } from './grid';
  import SheetPreview from './SheetPreview.svelte';

  const MOST_NOTES = 8;

  interface Props {
    fields: Record<string, Field>;
    rows: SheetRow[];
    /** Where the text is kept until it is imported. */
    place: string;
    onimport: (fields: Record<string, Field>, rows: SheetRow[]) => void;
    onclose: () => void;
  }

  const { fields, rows, place, onimport, onclose }: Props = $props();
  const { unfinished } = whereAmI().draft;
  const text = $derived(unfinished.get(place) ?? '');
  let picker = $state<HTMLInputElement>();
  let fileFault = $state<string>();
  let replaces = $state(false);
  const { sheet, error } = $derived.by((): { sheet?: Sheet; error?: string } => {
    try {
      return fileFault || !text.trim() ? { error: fileFault } : { sheet: readSheet(text, fields) };
    } catch (cause) {
      return { error: errorMessage(cause) };
    }
  });
  const merged = $derived(sheet && (replaces ? sheet.rows : withSheet(rows, sheet)));

  function type(next: string | undefined): void {
    fileFault = undefined;
    unfinished.set(place, next || undefined);
  }

  async function pick(): Promise<void> {
    const file = picker?.files?.[0];
    if (!picker || !file) return;
    if (file.size > LIMITS.valueSize)
      fileFault = `${file.name} is past the limit of 1 MB for a variable’s rows.`;
    else await file.text().then(type, (cause) => (fileFault = errorMessage(cause)));
    picker.value = '';
  }

  function accept(): void {
    if (sheet && merged) onimport(sheet.fields, merged);
    type(undefined);
    onclose();
  }
</script>

<Dialog title="Rows from a sheet" wide {onclose}>
  <TextField
    label="Cells"
    hint="Copy them from a spreadsheet, with their headings. A column headed Name names the rows."
    rows={5}
    wrap="off"
    spellcheck="false"
    autofocus
    bind:value={() => text, type}
  />
  <div>
    <button class="button small" onclick={() => picker?.click()}>
      <Upload aria-hidden="true" />Choose a CSV file
    </button>
    <input type="file" hidden accept=".csv,.tsv,.txt,text/csv" bind:this={picker} onchange={pick} />
  </div>
  {#if error}<Callout style="danger" alert>{error}</Callout>{/if}
  {#if sheet && merged}
    {const added = $derived(merged.length - rows.length)}
    <SheetPreview {sheet} declared={fields} />
    {#if sheet.notes.length}
      <Callout>
        {#each sheet.notes.slice(0, MOST_NOTES) as note, i (i)}<p>{note}</p>{/each}
        {#if sheet.notes.length > MOST_NOTES}<p>And {sheet.notes.length - MOST_NOTES} more.</p>{/if}
      </Callout>
    {/if}
    {#if rows.length}<Switch
        label="Replace the {counted(rows.length, 'row')} already here"
        bind:checked={replaces}
      />{/if}
    <p class="small" role="status">
      {#if replaces}Puts {counted(merged.length, 'row')} in their place.
      {:else}Adds {counted(added, 'row')}{sheet.rows.length > added
          ? ` and updates ${sheet.rows.length - added}`
          : ''}.{/if}
    </p>
  {/if}
  {#snippet footer()}
    <button class="button primary" disabled={!sheet} onclick={accept}>Use these rows</button>
  {/snippet}
</Dialog>
