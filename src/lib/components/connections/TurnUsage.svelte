<!-- Tokens and cost by job, for one turn's calls or a whole story's. -->
<script lang="ts">
  import type { Usage } from '$lib/engine/story/node';
  import { totalOf } from '$lib/models/cost';
  import { sayCount, sayDollars } from './format';

  const JOBS: Record<Usage['job'], string> = {
    referee: 'Referee',
    retelling: 'Retelling',
    closing: 'Closing',
    reply: 'Narration',
    tracking: 'Tracking',
    summary: 'Summaries',
    aside: 'Your tools',
    code: 'World code',
  };

  const { usage, caption = 'Tokens' }: { usage: Usage[]; caption?: string } = $props();
  const total = $derived(totalOf(usage));
  const rows = $derived(
    Object.entries(JOBS)
      .map(([job, name]) => ({ name, ...totalOf(usage.filter((call) => call.job === job)) }))
      .filter(({ calls }) => calls > 0),
  );
  const isPriced = $derived(total.cost !== undefined);
</script>

{#if usage.length}
  <div>
    <table>
      <thead>
        <tr>
          <th scope="col">{caption}</th>
          {#each ['In', 'Cached', 'Out', ...(isPriced ? ['Cost'] : [])] as name (name)}<th
              scope="col"
            >
              {name}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows.length > 1 ? [...rows, { ...total, name: 'In all' }] : rows as row (row.name)}
          <tr>
            <th scope="row">{row.name}</th>
            <td>{sayCount(row.input)}</td>
            <td>{sayCount(row.cached)}</td>
            <td>{sayCount(row.output)}</td>
            {#if isPriced}<td>{row.cost === undefined ? 'unknown' : sayDollars(row.cost)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted">
      {[...new Set(usage.map(({ model }) => model))].join(', ')}{isPriced && total.unpriced
        ? '. The cost leaves out calls with no known price.'
        : ''}
    </p>
  </div>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font: var(--text-xs) / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3rem 0 0.3rem 0.4rem;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    padding-left: 0;
    text-align: start;
  }
  thead {
    color: var(--muted);
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
