<script lang="ts">
  import type { WidgetProps } from './props';
  import { inventoryOf, type InventoryItem } from '$lib/engine/stage/collections';
  import { isActionOpen } from '$lib/engine/stage/widgets';
  import { itemChoice } from '$lib/engine/stage/widget-kinds';
  import Icon from './Icon.svelte';
  import { press } from '../actions/press.svelte';

  const { play, sight, widget, value, part, compact }: WidgetProps<'inventory'> = $props();
  const choiceOf = $derived(itemChoice(widget, sight, part));
  const MOST_SLOTS = 200;
  const MOST_COLUMNS = 8;
  const items = $derived(inventoryOf(value));
  const { slots = 0, columns } = $derived(widget);
  const free = $derived(Math.max(0, Math.min(slots, MOST_SLOTS) - items.length));
</script>

{#snippet face({ icon, name, count }: InventoryItem)}
  <Icon worldId={play.story.worldId} {icon} />
  <span>{name}</span>
  {#if count !== 1}<span class="count">×{count}</span>{/if}
{/snippet}

{#if items.length + free}
  <ul
    class={['bare-list', { compact }]}
    style:--columns={columns ? Math.min(columns, MOST_COLUMNS) : undefined}
  >
    {#each items.slice(0, MOST_SLOTS) as item (item.id)}
      {const choice = $derived(choiceOf(item.id))}
      <li title={item.description}>
        {#if choice}
          <button
            class="slot"
            disabled={!play.isIdle || !isActionOpen(play.world, play.state, choice.action)}
            onclick={() => press(play, choice)}
          >
            {@render face(item)}
          </button>
        {:else}
          <span class="slot">{@render face(item)}</span>
        {/if}
      </li>
    {/each}
    {#each { length: free }, i (i)}<li aria-hidden="true">
        <span class="slot free"></span>
      </li>{/each}
    {#if items.length > MOST_SLOTS}
      <li><span class="slot muted">{items.length - MOST_SLOTS} more</span></li>
    {/if}
  </ul>
{:else}
  <p class="muted small">Empty</p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
    grid-auto-rows: 1fr;
    gap: 0.35rem;
  }
  li {
    display: grid;
  }
  .slot {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.15rem;
    min-height: 4.1rem;
    padding: 0.3rem 0.15rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.74rem;
    line-height: 1.2;
    text-align: center;
    hyphens: auto;
  }
  button.slot {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  button.slot:hover:not(:disabled) {
    background: var(--accent-soft);
  }
  .free {
    border-style: dashed;
    background: none;
  }
  .count {
    color: var(--accent);
    font-weight: 650;
  }
  :global(.icon) ~ .count {
    position: absolute;
    inset: 0.15rem 0.3rem auto auto;
  }
  .compact .slot {
    flex-flow: row wrap;
    gap: 0 0.3rem;
    min-height: 2rem;
    padding-block: 0.1rem;
  }
  .compact {
    --icon-size: 1rem;
  }
  .compact .count {
    position: static;
  }
</style>
