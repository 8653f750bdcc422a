<script lang="ts">
  import type { AddOnUsers as Users } from '$lib/library/add-ons/users';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AddOnUsers from './AddOnUsers.svelte';

  interface Props {
    /** What is to be deleted. */
    names: string[];
    users: Users;
    onanswer: (isSure: boolean) => void;
  }
  const { names, users, onanswer }: Props = $props();
  const isOne = $derived(names.length === 1);
</script>

<Dialog
  title="Delete {isOne ? names[0] : `${names.length} worlds`}?"
  onclose={() => onanswer(false)}
>
  <p>{isOne ? 'It is an add-on of:' : 'Among them are add-ons of:'}</p>
  <AddOnUsers {users} />
  <p class="muted small">
    These play on without {isOne ? 'it' : 'them'}, and lose no values. Putting a world back from the
    bin makes it join them again.
  </p>
  {#snippet footer()}
    <button class="button" onclick={() => onanswer(false)}>Cancel</button>
    <button class="button danger" onclick={() => onanswer(true)}>Delete</button>
  {/snippet}
</Dialog>
