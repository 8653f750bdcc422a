<!-- A table where there is room for one. Where there is not, each row is a card. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { patched } from '$lib/authoring/edit/fields';
  import { own, type Json } from '$lib/base/json';
  import { variableName } from '$lib/engine/state/targets';
  import { rowName } from '$lib/engine/state/view';
  import type { Field } from '$lib/engine/world/types';
  import type { SheetRow } from '$lib/formats/sheet/read-sheet';
  import IconButton from '$lib/ui/IconButton.svelte';
  import Place from '../fields/Place.svelte';
  import WordsField from '../fields/WordsField.svelte';
  import Cell from './Cell.svelte';

  interface Props {
    fields: Record<string, Field>;
    /** Each with its place among all the rows. */
    shown: [at: number, row: SheetRow][];
    onchange: (at: number, row: SheetRow) => void;
    onremove: (at: number) => void;
  }

  const { fields, shown, onchange, onremove }: Props = $props();
  const columns = $derived(
    Object.entries(fields).filter(
      ([key, { formula }]) => key !== 'name' && key !== 'id' && !formula,
    ),
  );

  const LONG = 20;
  const isLong = (key: string): boolean =>
    shown.some(([, { values }]) => String(own(values, key) ?? '').length > LONG);

  function set(at: number, { id, values }: SheetRow, key: string, value: Json | undefined): void {
    onchange(at, { id, values: patched(values, { [key]: value }) });
  }
</script>

<div class="frame">
  <table>
    <thead>
      <tr>
        <th scope="col">Name</th>
        {#each columns as [key, field] (key)}<th scope="col">{variableName(key, field)}</th>{/each}
        <th scope="col"><span class="visually-hidden">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      {#each shown as [at, row] (at)}
        {const name = $derived(rowName({ id: row.id, value: row.values }))}
        <tr>
          <td class="name">
            <WordsField
              label="Name of row {at + 1}"
              placeholder={variableName(row.id)}
              value={row.values.name?.toString()}
              onchange={(next) => set(at, row, 'name', next)}
            />
          </td>
          <Place name="row/{at}">
            {#each columns as [key, field] (key)}
              <td
                class={[field.type, { long: field.type === 'string' && isLong(key) }]}
                data-heading={variableName(key, field)}
              >
                <Cell
                  label="{variableName(key, field)} of {name}"
                  {field}
                  value={own(row.values, key)}
                  onchange={(next) => set(at, row, key, next)}
                />
              </td>
            {/each}
          </Place>
          <td class="remove">
            <IconButton icon={X} label="Remove {name}" small onclick={() => onremove(at)} />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .frame {
    position: relative;
    container-type: inline-size;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th {
    padding: 0 0.5rem var(--space-1);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 540;
    text-align: start;
  }
  td {
    min-width: 8rem;
    padding: 2px;
    vertical-align: top;
  }
  td :global(label) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  td :global(:is(input, select, textarea)) {
    min-height: 2.2rem;
    padding-block: 0.2rem;
    padding-left: 0.5rem;
  }
  td :global(textarea) {
    padding-block: 0.3rem;
    font-family: inherit;
    resize: none;
  }
  .long {
    min-width: 16rem;
  }
  .number,
  .boolean {
    width: 5.5rem;
    min-width: 5.5rem;
  }
  .name :global(input) {
    font-weight: 560;
  }
  .remove {
    width: 2rem;
    min-width: 0;
  }
  @container (width >= 27rem) {
    .remove {
      position: sticky;
      right: 0;
      background: var(--page);
    }
    .name,
    th:first-child {
      position: sticky;
      left: 0;
      z-index: 1;
      background: var(--page);
    }
  }
  @container (width < 27rem) {
    thead {
      display: none;
    }
    table,
    tbody {
      display: grid;
      gap: var(--space-2);
    }
    tr {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1);
      padding: var(--space-2);
      border: 1px solid var(--line);
      border-radius: var(--radius-lg);
    }
    td {
      flex: 1 1 9rem;
    }
    .long {
      flex-basis: 100%;
      min-width: 0;
    }
    .number,
    .boolean {
      flex-basis: 5.5rem;
    }
    td[data-heading]::before {
      content: attr(data-heading);
      color: var(--muted);
      font-size: var(--text-xs);
    }
    .name {
      flex-basis: 100%;
      padding-right: 2.4rem;
    }
    .remove {
      position: absolute;
      top: var(--space-2);
      right: var(--space-3);
    }
  }
</style>
