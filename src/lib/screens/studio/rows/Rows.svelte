<!-- The rows that a story starts with. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import SheetIcon from '@lucide/svelte/icons/sheet';
  import { fold } from '$lib/base/text';
  import { download, fileOf } from '$lib/components/export/save-file';
  import type { Field } from '$lib/engine/world/types';
  import type { SheetRow } from '$lib/formats/sheet/read-sheet';
  import { writeSheet } from '$lib/formats/sheet/write-sheet';
  import AddNamed from '../fields/AddNamed.svelte';
  import { keyFor } from '../fields/form';
  import { whereAmI } from '../fields/here';
  import { listEdits } from '../fields/list-edits';
  import { gridRows, startWith } from './grid';
  import Grid from './Grid.svelte';
  import SheetDialog from './SheetDialog.svelte';

  const PAGE = 20;
  const {
    name,
    field,
    change,
  }: { name: string; field: Field; change: (changes: Partial<Field>) => void } = $props();
  const here = whereAmI();
  const fields = $derived(field.rows ?? {});
  const rows = $derived(gridRows(field));
  const sheetPlace = $derived(`${here.place}/sheet`);
  let query = $state('');
  let most = $state(PAGE);
  /** Rows from here on were added by hand, and stay in sight. */
  let addedFrom = $state(Infinity);
  let isImporting = $state(false);
  const found = $derived(
    [...rows.entries()].filter(
      ([at, { id, values }]) =>
        !query ||
        at >= addedFrom ||
        fold([id, ...Object.values(values)].join(' ')).includes(fold(query.trim())),
    ),
  );
  const shown = $derived(found.filter(([at], i) => i < most || at >= addedFrom));
  const save = (next: SheetRow[]): void => change({ start: startWith(field, next) });
  const edits = listEdits(here, () => ({ prefix: 'row/', items: rows }), save);

  function add(rowName: string): void {
    addedFrom = Math.min(addedFrom, rows.length);
    save([
      ...rows,
      {
        id: keyFor(
          rowName,
          rows.map(({ id }) => id),
        ),
        values: { name: rowName },
      },
    ]);
  }

  /** Many cells pasted into one are meant as a sheet. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    here.draft.unfinished.set(sheetPlace, text);
    isImporting = true;
  }
</script>

<div class="stack" {onpaste}>
  {#if rows.length > PAGE || query}
    <input
      type="search"
      aria-label="Find a row"
      placeholder="Find among {rows.length.toLocaleString('en')} rows"
      bind:value={query}
    />
  {/if}
  {#if shown.length}
    <Grid
      {fields}
      {shown}
      onchange={(at, row) => save(rows.with(at, row))}
      onremove={edits.remove}
    />
  {:else}
    <p class="muted small">
      {query
        ? 'No row has that.'
        : 'No rows yet. Add them one by one, or paste them from a spreadsheet, whose columns become fields.'}
    </p>
  {/if}
  {#if found.length > shown.length}
    <button class="button quiet small" onclick={() => (most += 2 * PAGE)}>
      Show more of {found.length.toLocaleString('en')}
    </button>
  {/if}
  <AddNamed noun="row" example="Torch" onadd={add} />
</div>
<div class="row">
  <button class="button small" onclick={() => (isImporting = true)}>
    <SheetIcon aria-hidden="true" />Paste or import a sheet
  </button>
  {#if rows.length}
    <button
      class="button quiet small"
      onclick={() => download(fileOf(`${name}.csv`, writeSheet({ fields, rows }), 'text/csv'))}
    >
      <Download aria-hidden="true" />Export as CSV
    </button>
  {/if}
</div>

{#if isImporting}
  <SheetDialog
    {fields}
    {rows}
    place={sheetPlace}
    onimport={(declared, next) => {
      addedFrom = Infinity;
      change({ rows: declared, start: startWith(field, next) });
    }}
    onclose={() => (isImporting = false)}
  />
{/if}
