<!-- A list to edit: one card for each item, and one open at a time. -->
<script lang="ts" generics="Item extends object">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack, type Snippet } from 'svelte';
  import { patched } from '$lib/authoring/edit/fields';
  import Menu from '$lib/ui/Menu.svelte';
  import { whereAmI } from './here';
  import { listEdits } from './list-edits';
  import Place from './Place.svelte';

  interface Props {
    noun: string;
    items: Item[];
    title: (item: Item) => string;
    about?: (item: Item) => string | undefined;
    /** `label` names the undo step. */
    onchange: (items: Item[], label: string) => void;
    /** May ask first. `go` deletes it. */
    ondelete?: (item: Item, go: () => void) => void;
    onrename?: (item: Item) => void;
    /** The place of the open card. A card that is added opens by itself. */
    open?: number;
    form: Snippet<[item: Item, set: (changes: Partial<Item>) => void]>;
  }
  let {
    noun,
    items,
    title,
    about,
    onchange,
    ondelete = (_, go) => go(),
    onrename,
    open = $bindable(),
    form,
  }: Props = $props();
  let count = untrack(() => items.length);

  $effect(() => {
    if (items.length === count + 1) open = items.length - 1;
    count = items.length;
  });

  const edits = listEdits(
    whereAmI(),
    () => ({ prefix: `${noun} `, items }),
    (next, verb) => onchange(next, `${verb} ${noun}`),
  );

  function move(from: number, to: number): void {
    edits.move(from, to);
    if (open === from || open === to) open = from + to - open;
  }

  function remove(item: Item, at: number): void {
    ondelete(item, () => {
      open = undefined;
      edits.remove(at);
    });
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
              onrename !== undefined && {
                label: 'Rename',
                icon: Pencil,
                run: () => onrename(item),
              },
              i > 0 && { label: 'Move up', icon: ArrowUp, run: () => move(i, i - 1) },
              i < items.length - 1 && {
                label: 'Move down',
                icon: ArrowDown,
                run: () => move(i, i + 1),
              },
              { label: 'Delete', icon: Trash, danger: true, run: () => remove(item, i) },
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
