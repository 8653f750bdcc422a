<script lang="ts">
  import { own, printValue } from '$lib/base/json';
  import { variableName } from '$lib/engine/state/targets';
  import type { Field } from '$lib/engine/world/types';
  import type { Sheet } from '$lib/formats/sheet/read-sheet';
  import { offeredTypeOf, SHAPES } from '../parts/shapes';

  const MOST_SHOWN = 5;
  const { sheet, declared }: { sheet: Sheet; declared: Record<string, Field> } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label="As it was read" tabindex="0">
  <table class="small">
    <thead>
      <tr>
        {#each sheet.keys as key (key)}
          {const field = $derived(sheet.fields[key])}
          <th scope="col">
            {variableName(key, field)}
            {#if field && !own(declared, key)}<span class="chip accent">
                New: {SHAPES[offeredTypeOf(field)].words}
              </span>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.rows.slice(0, MOST_SHOWN) as { id, values } (id)}
        <tr>
          {#each sheet.keys as key (key)}
            <td class="truncate">{key === 'id' ? id : printValue(own(values, key) ?? '')}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: none;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  .chip {
    display: flex;
    width: fit-content;
  }
  th {
    vertical-align: top;
  }
  th,
  td {
    max-width: 14rem;
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
    white-space: nowrap;
  }
</style>
