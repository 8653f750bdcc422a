<!-- A list to edit: one card for each item, and one open at a time. -->
<script lang="ts" generics="Item extends object">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack, type Snippet } from 'svelte';
  import { moved, patched } from '$lib/authoring/edit/fields';
  import Menu from '$lib/ui/Menu.svelte';
  import Place from './Place.svelte';

  interface Props {
    noun: string;
    items: Item[];
    title: (item: Item) => string;
    about?: (item: Item) => string | undefined;
    /** `label` names the undo step. */
    onchange: (items: Item[], label: string) => void;
    /** The place of the open card. A card that is added opens by itself. */
    open?: number;
    form: Snippet<[item: Item, set: (changes: Partial<Item>) => void]>;
  }
  let { noun, items, title, about, onchange, open = $bindable(), form }: Props = $props();
  let count = untrack(() => items.length);

  $effect(() => {
    if (items.length > count) open = items.length - 1;
    count = items.length;
  });

  function move(from: number, to: number): void {
    onchange(moved(items, from, to), `Move ${noun}`);
    if (open === from || open === to) open = from + to - open;
  }

  function remove(at: number): void {
    open = undefined;
    onchange(items.toSpliced(at, 1), `Delete ${noun}`);
  }
</script>

{#if items.length}
  <ul class="bare-list stack">
    {#each items as item, i (i)}
      <li class="card">
        <div class="head">
          <button
            class="grow"
            aria-expanded={open === i}
            onclick={() => (open = open === i ? undefined : i)}
          >
            <ChevronRight size="1rem" aria-hidden="true" />
            <span class="title truncate">{title(item)}</span>
            <span class="muted small truncate grow">{about?.(item)}</span>
          </button>
          <Menu
            label="More for {title(item)}"
            items={[
              i > 0 && { label: 'Move up', icon: ArrowUp, run: () => move(i, i - 1) },
              i < items.length - 1 && {
                label: 'Move down',
                icon: ArrowDown,
                run: () => move(i, i + 1),
              },
              { label: 'Delete', icon: Trash, danger: true, run: () => remove(i) },
            ]}
          />
        </div>
        {#if open === i}
          <div class="body stack">
            <Place name="{noun} {i}">
              {@render form(item, (changes) =>
                onchange(items.with(i, patched(item, changes)), `Edit ${noun}`),
              )}
            </Place>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --gap: var(--space-2);
  }
  .card {
    padding: 0;
  }
  .head,
  .head > button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .head > button {
    min-height: 2.9rem;
    padding-left: var(--space-3);
    border: 0;
    border-radius: var(--radius-lg);
    background: none;
    text-align: left;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .title {
    font-family: var(--serif);
    font-weight: 560;
  }
  .body {
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
