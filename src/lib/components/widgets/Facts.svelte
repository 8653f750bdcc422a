<!-- The fields of a row or a record: bars first, then what fits on a line, then lists. -->
<script lang="ts">
  import { isContainer } from '$lib/base/json';
  import { fieldsIn, rowsIn, type Part, type Sight } from '$lib/engine/stage/parts';
  import { faceOf } from '$lib/engine/stage/row-face';
  import { hasRows, isRecord } from '$lib/engine/state/fields';
  import { showValue } from '$lib/engine/state/words';
  import Meter from '$lib/ui/Meter.svelte';
  import Facts from './Facts.svelte';

  const { sight, fields }: { sight: Sight; fields: Part[] } = $props();
  const MOST_ROWS = 30;
  const isBar = ({ value, range }: Part): boolean =>
    typeof value === 'number' && range.max !== undefined;
  const isNested = ({ field }: Part): boolean =>
    field !== undefined && (isRecord(field) || hasRows(field));
  const isBlank = ({ value }: Part): boolean =>
    value === false ||
    value === '' ||
    value === null ||
    (isContainer(value) && !Object.keys(value).length);
  /** A bar already shows the field that is its `max`. */
  const isBarEnd = ({ id }: Part): boolean =>
    fields.some((other) => isBar(other) && other.field?.max === `it.${id}`);
  const told = $derived(
    fields.filter((part) => sight.revealAll || !(isBlank(part) || isBarEnd(part))),
  );
  const bars = $derived(told.filter(isBar));
  const brief = $derived(told.filter((part) => !isBar(part) && !isNested(part)));
</script>

{#if bars.length}
  <dl class="bars">
    {#each bars as { id, name, value, range: { min, max = 0 } } (id)}
      <div>
        <dt class="muted">{name}</dt>
        <dd class="meter"><Meter value={Number(value)} {min} {max} /></dd>
        <dd class="number">
          {showValue(value)}<span class="muted">&nbsp;/&nbsp;{showValue(max)}</span>
        </dd>
      </div>
    {/each}
  </dl>
{/if}
{#if brief.length}
  <ul class="bare-list">
    {#each brief as { id, name, value, field } (id)}
      {#if value === true}
        <li class="chip accent">{name}</li>
      {:else}
        <li><span class="muted">{name}</span> {showValue(value, field, sight.world)}</li>
      {/if}
    {/each}
  </ul>
{/if}
{#each told.filter(isNested) as part (part.id)}
  <div class="nested">
    <p class="muted">{part.name}</p>
    {#if part.field && hasRows(part.field)}
      {#each rowsIn(sight, part).slice(0, MOST_ROWS) as row (row.path.at(-1))}
        {const { count = 1, fields: inner } = $derived(faceOf(sight, row))}
        <p>{row.name}{count === 1 ? '' : ` ×${count}`}</p>
        <Facts {sight} fields={inner} />
      {/each}
    {:else}
      <Facts {sight} fields={fieldsIn(sight, part)} />
    {/if}
  </div>
{/each}

<style>
  .bars {
    --thickness: 0.35rem;
    display: grid;
    grid-template-columns: fit-content(40%) 1fr auto;
    align-items: center;
    gap: 0.1rem var(--space-2);
    font-size: var(--text-xs);
  }
  .bars div {
    display: contents;
  }
  .number {
    font: 560 0.9rem var(--heading-font);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .number span {
    font: var(--text-xs) var(--sans);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.15rem var(--space-3);
    font-size: var(--text-xs);
  }
  .nested {
    display: grid;
    gap: 0.2rem;
    padding-left: var(--space-3);
    border-left: 1px solid var(--line);
    font-size: var(--text-xs);
  }
</style>
