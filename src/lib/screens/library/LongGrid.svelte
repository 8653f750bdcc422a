<!-- A grid of any length, of which only the rows in view are drawn. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from 'svelte';
  import { WindowVirtualizer } from 'virtua/svelte';
  import WorldGrid from './WorldGrid.svelte';

  const { items, tile }: { items: Item[]; tile: Snippet<[Item]> } = $props();
  let columns = $state(0);
  const rows = $derived(
    Array.from({ length: columns && Math.ceil(items.length / columns) }, (_, row) =>
      items.slice(row * columns, (row + 1) * columns),
    ),
  );

  /** An empty grid says how many columns the style sheet gives it. */
  function measure({ firstElementChild: grid }: HTMLElement): (() => void) | undefined {
    if (!grid) return undefined;
    const count = (): void => {
      columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    };
    count();
    addEventListener('resize', count);
    return () => removeEventListener('resize', count);
  }
</script>

<div>
  <div aria-hidden="true" {@attach measure}><WorldGrid isDense /></div>
  {#if columns}
    <WindowVirtualizer data={rows} bufferSize={400}>
      {#snippet children(row: Item[])}
        <WorldGrid isDense isRow>
          {#each row as item (item.id)}{@render tile(item)}{/each}
        </WorldGrid>
      {/snippet}
    </WindowVirtualizer>
  {/if}
</div>
