<script lang="ts">
  import type { WidgetProps } from './props';
  import Check from '@lucide/svelte/icons/check';
  import { gridOf } from '$lib/engine/stage/collections';
  import { variableName } from '$lib/engine/state/targets';
  import { showValue } from '$lib/engine/state/words';

  const { sight, widget, label, value, part }: WidgetProps<'table'> = $props();
  const declared = $derived(part.field?.rows ?? {});
  const MOST_ROWS = 100;
  const MOST_COLUMNS = 8;
  const grid = $derived(gridOf(value, widget.columns));
  const columns = $derived(grid.columns.slice(0, MOST_COLUMNS));
  const holdsWords = (column: number): boolean =>
    grid.rows.some(({ cells }) => typeof cells[column] === 'string');
  const ends = $derived(columns.map((_, i) => !holdsWords(i)));
</script>

{#if grid.rows.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div tabindex={columns.length > 2 ? 0 : undefined}>
    <table aria-label={label}>
      {#if columns.some(Boolean)}
        <thead class="muted">
          <tr>
            <td></td>
            {#each columns as column, i (i)}
              <th scope="col" class={{ end: ends[i] }}>
                {variableName(column, declared[column]) || 'Value'}
              </th>
            {/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each grid.rows.slice(0, MOST_ROWS) as { title, cells }, row (row)}
          <tr>
            <th scope="row">{showValue(title)}</th>
            {#each cells.slice(0, MOST_COLUMNS) as cell, i (i)}
              <td class={{ end: ends[i] }}>
                {#if cell === true}
                  <Check size="1rem" color="var(--good)" role="img" aria-label="yes" />
                {:else if cell !== undefined}{showValue(
                    cell,
                    declared[columns[i] ?? ''],
                    sight.world,
                  )}{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if grid.rows.length > MOST_ROWS}
    <p class="muted small">{grid.rows.length - MOST_ROWS} more</p>
  {/if}
{:else}
  <p class="muted small">Nothing yet</p>
{/if}

<style>
  div {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    line-height: 1.35;
    overflow-wrap: break-word;
  }
  :is(th, td) {
    padding: 0.35rem 0;
    text-align: left;
    vertical-align: baseline;
  }
  tr > :not(:first-child) {
    padding-left: var(--space-3);
  }
  thead :is(th, td) {
    padding-block: 0 0.2rem;
    font-size: var(--text-xs);
    font-weight: 400;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    font: 560 0.92rem/1.35 var(--heading-font);
  }
  .end {
    text-align: right;
  }
  td :global(svg) {
    vertical-align: -0.2em;
  }
</style>
