<script lang="ts">
  import { itemName, replaceItem, type Item, type Kind } from '$lib/authoring/edit/items';
  import { usersOf } from '$lib/authoring/edit/users';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import type { Draft } from '../draft/draft.svelte';
  import UserList from './UserList.svelte';

  interface Props {
    draft: Draft;
    kind: Kind;
    item: Item;
    onclose: () => void;
  }
  const { draft, kind, item, onclose }: Props = $props();
  const users = $derived(usersOf(draft.world, { kind, id: item.id }));

  function remove(): void {
    const [world, label] = [replaceItem(draft.world, kind, item.id), `Delete ${itemName(item)}`];
    onclose();
    draft.apply(world, label);
    draft.open({ kind: 'world', id: world.id });
  }
</script>

<Dialog title="Delete {itemName(item)}?" {onclose}>
  {#if users.length}
    <p>
      {counted(users.length, 'thing')} would {kind === 'action' ? 'be affected' : 'break'}:
    </p>
    <UserList {draft} {users} onopen={onclose} />
  {:else}
    <p>Nothing else uses it.</p>
  {/if}
  <p class="muted small">
    You can undo this.
    {#if kind === 'variable'}Stories keep its value out of sight, in case it comes back.{/if}
  </p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Keep it</button>
    <button class="button danger" onclick={remove}>Delete</button>
  {/snippet}
</Dialog>
