<script lang="ts">
  import { usersOf } from '$lib/authoring/edit/users';
  import type { InnerRef } from '$lib/authoring/references/reading';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import UserList from './UserList.svelte';

  interface Props {
    draft: WorldDraft;
    /** With `keys`, a field or a parameter of it. */
    part: InnerRef;
    name: string;
    ondelete: () => void;
    onclose: () => void;
  }

  const { draft, part, name, ondelete, onclose }: Props = $props();
  const users = $derived(usersOf(draft.world, part));

  function remove(): void {
    ondelete();
    onclose();
  }
</script>

<Dialog title="Delete {name}?" {onclose}>
  {#if users.length}
    <p>
      {counted(users.length, 'thing')} would {part.kind === 'action' ? 'be affected' : 'break'}:
    </p>
    <UserList {draft} {users} onopen={onclose} />
  {:else}
    <p>Nothing else uses it.</p>
  {/if}
  <p class="muted small">
    You can undo this.
    {#if part.kind === 'variable' && part.keys && users.length}Effects that change it go with it.{:else if part.kind === 'action' && users.length}Its
      buttons go with it, and behaviors that wait for it are switched off.{/if}
    {#if part.kind === 'variable'}Stories keep its value out of sight, in case it comes back.{/if}
  </p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Keep it</button>
    <button class="button danger" onclick={remove}>Delete</button>
  {/snippet}
</Dialog>
