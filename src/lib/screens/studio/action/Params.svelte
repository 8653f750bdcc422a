<script lang="ts">
  import type { Param } from '$lib/engine/world/types';
  import { labelsOf, worldTerms } from '../fields/terms';
  import InnerCards from '../parts/InnerCards.svelte';
  import ParamForm from './ParamForm.svelte';
  import type { ActionProps } from './props';

  const { world, action, change }: ActionProps = $props();
  const terms = $derived(worldTerms(world));

  function blank(): Param {
    const rows =
      terms.find(({ field }) => field.rows) ?? terms.find(({ field }) => field.type === 'json');
    return rows ? { from: rows.source } : { options: [] };
  }

  const about = ({ from, options, type = 'string', min, max }: Param): string =>
    from === undefined
      ? (options?.join(', ') ??
        (type === 'boolean'
          ? 'Yes or no'
          : type === 'number' || (min ?? max) !== undefined
            ? 'A number'
            : 'Any text'))
      : `One of ${labelsOf(terms)[from] ?? from}`;
</script>

{#if !action.params}<p class="muted small">
    Which one? How many? A parameter is something that it has to know.
  </p>{/if}
<InnerCards
  noun="parameter"
  example="Item"
  owner={{ kind: 'action', id: action.id, keys: [] }}
  value={action.params}
  {blank}
  {about}
  onchange={(params) => change({ params })}
>
  {#snippet fields(param, replace)}<ParamForm {world} {param} {replace} />{/snippet}
</InnerCards>
