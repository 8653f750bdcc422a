<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { duplicateItem } from '$lib/authoring/edit/duplicate';
  import { itemName, moveItem, type Item, type Kind } from '$lib/authoring/edit/items';
  import { removePart } from '$lib/authoring/edit/remove';
  import { errorMessage } from '$lib/base/text';
  import Menu from '$lib/ui/Menu.svelte';
  import { toast } from '$lib/ui/toasts.svelte';
  import type { WorldDraft } from '../draft/draft.svelte';
  import { removed } from '../draft/shifts';
  import { shelvesOf } from '../parts/sections';
  import DeleteDialog from '../parts/DeleteDialog.svelte';
  import RenameDialog from './RenameDialog.svelte';

  const { draft, kind, item }: { draft: WorldDraft; kind: Kind; item: Item } = $props();
  const name = $derived(itemName(item));
  let dialog = $state<'rename' | 'delete'>();
  const onclose = (): undefined => (dialog = undefined);

  /** Past its neighbour in the outline, which in the world's own list may be far off. */
  function move(step: number): void {
    const isThis = ({ id }: Item): boolean => id === item.id;
    const items =
      shelvesOf(draft.world, kind).find((shelf) => shelf.items.some(isThis))?.items ?? [];
    const past = items[items.findIndex(isThis) + step];
    if (past) draft.apply(moveItem(draft.world, kind, item.id, past.id), `Move ${name}`);
    else toast(`${name} is already ${step < 0 ? 'first' : 'last'}.`);
  }

  function duplicate(): void {
    try {
      const { world, id } = duplicateItem(draft.world, kind, item.id);
      draft.apply(world, `Duplicate ${name}`);
      draft.open({ kind, id });
    } catch (error) {
      toast(errorMessage(error), { style: 'danger' });
    }
  }

  function remove(): void {
    const { id } = item;
    draft.apply(removePart(draft.world, { kind, id }), `Delete ${name}`);
    draft.shift(removed(`/${kind}:${id}/`));
    draft.open({ kind: 'world', id: draft.world.id });
  }
</script>

<div class="head">
  <div class="grow">
    <p class="muted"><span class="eyebrow">{kind}</span> · <code>{item.id}</code></p>
    <h2>{name}</h2>
  </div>
  <button class="button quiet small" onclick={() => (dialog = 'rename')}>Rename</button>
  <Menu
    label="More for this {kind}"
    small
    items={[
      { label: 'Duplicate', icon: Copy, run: duplicate },
      { label: 'Move up', icon: ArrowUp, run: () => move(-1) },
      { label: 'Move down', icon: ArrowDown, run: () => move(1) },
      { label: 'Delete', icon: Trash, danger: true, run: () => (dialog = 'delete') },
    ]}
  />
</div>
{#if dialog === 'rename'}<RenameDialog {draft} {kind} {item} {onclose} />{/if}
{#if dialog === 'delete'}<DeleteDialog
    {draft}
    part={{ kind, id: item.id }}
    {name}
    ondelete={remove}
    {onclose}
  />{/if}

<style>
  .head {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }
  h2 {
    font-size: 1.6rem;
  }
</style>
