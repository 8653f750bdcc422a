<!-- A list or table, drawn with no set-up. -->
<script lang="ts">
  import type { Sight } from '$lib/engine/stage/parts';
  import { withCastNames } from '$lib/engine/state/player';
  import type { Field } from '$lib/engine/world/types';
  import { isContainer, isTable, type Json } from '$lib/base/json';
  import { variableName } from '$lib/engine/state/targets';
  import { showValue } from '$lib/engine/state/words';
  import ValueView from './ValueView.svelte';

  const { sight, value, field }: { sight: Sight; value: Json; field?: Field } = $props();
  const MOST_ITEMS = 100;

  function itemLabel(item: Json): string {
    const { icon, qty, count, quantity } = isTable(item) ? item : {};
    const amount = qty ?? count ?? quantity;
    return [
      typeof icon === 'string' && icon.length <= 8 && icon,
      showValue(item, field, sight.world),
      typeof amount === 'number' && amount !== 1 && `× ${amount}`,
    ]
      .filter(Boolean)
      .join(' ');
  }
</script>

{#if Array.isArray(value) && value.length}
  <ul class="row bare-list">
    {#each value.slice(0, MOST_ITEMS) as item, i (i)}<li>{itemLabel(item)}</li>{/each}
    {#if value.length > MOST_ITEMS}<li class="muted">{value.length - MOST_ITEMS} more</li>{/if}
  </ul>
{:else if isTable(value) && Object.keys(value).length}
  <dl>
    {#each Object.entries(value).slice(0, MOST_ITEMS) as [key, item] (key)}
      <div class={{ nested: isContainer(item) }}>
        <dt class="muted">{variableName(withCastNames(key, sight))}</dt>
        <dd><ValueView {sight} value={item} /></dd>
      </div>
    {/each}
  </dl>
{:else}
  <span class={{ muted: isContainer(value) }}>{showValue(value)}</span>
{/if}

<style>
  ul {
    --gap: 0.3rem;
  }
  li {
    padding: 0.1rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--surface);
  }
  dl {
    padding-left: var(--space-3);
    border-left: 1px solid var(--line);
  }
  div:not(.nested) {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  div:not(.nested) dd {
    min-width: 0;
    text-align: right;
  }
  dt {
    flex: none;
    max-width: 60%;
  }
</style>
