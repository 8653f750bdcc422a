<!-- A run of items in the outline. It draws a page of them, however many there are. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { itemName, type Item } from '$lib/authoring/edit/items';
  import type { Entry, Variable } from '$lib/engine/world/types';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { offeredTypeOf, SHAPES } from '../parts/shapes';
  import { tokensOf, type Shelf } from '../parts/sections';

  const PAGE = 25;
  const { draft, shelf, selected }: { draft: WorldDraft; shelf: Shelf; selected?: string } =
    $props();
  const { kind, title, items } = $derived(shelf);
  let most = $state(PAGE);
  const shown = $derived(items.filter((item, i) => i < most || item.id === selected));
  const troubled = $derived(
    new Set(
      draft.problems.flatMap(({ item, level }) =>
        item?.kind === kind && level !== 'note' ? item.id : [],
      ),
    ),
  );
  const tokens = (all: Item[]): number =>
    all.reduce((sum, item) => sum + tokensOf(item as Entry), 0);
</script>

{#if title}
  <div class="title muted">
    <h3 class="grow truncate">{title}</h3>
    {counted(tokens(items), 'token')}
  </div>
{/if}
<ul class="bare-list">
  {#each shown as item, i (i)}
    <li>
      <button aria-current={item.id === selected} onclick={() => draft.open({ kind, id: item.id })}>
        <span class="grow truncate">{itemName(item)}</span>
        {#if troubled.has(item.id)}<CircleAlert
            size="0.9rem"
            role="img"
            aria-label="has a problem"
          />{/if}
        <span class="note muted" aria-hidden="true">
          {kind === 'variable'
            ? SHAPES[offeredTypeOf(item as Variable)].words
            : kind === 'entry'
              ? tokens([item])
              : ''}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if items.length > most}
  <button class="muted" onclick={() => (most += 4 * PAGE)}>
    Show more of {items.length.toLocaleString('en')}
  </button>
{/if}

<style>
  .title {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) 0;
    font-size: var(--text-xs);
  }
  h3 {
    font: italic 0.85rem/1.4 var(--serif);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 2rem;
    padding-inline: var(--space-2);
    border: 0;
    border-radius: 0.4rem;
    background: none;
    font-size: 0.92rem;
    text-align: left;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--surface);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
    font-weight: 560;
  }
  button :global(svg) {
    color: var(--warn);
  }
  .note {
    font-size: var(--text-xs);
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.6rem;
    }
  }
</style>
