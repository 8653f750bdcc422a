<script lang="ts">
  import { isSyncOn } from '$lib/library/arrival';
  import { erase, type Binnable } from '$lib/library/bin';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { live } from '../live';

  interface Props {
    item: Binnable;
    name: string;
    /** It could not go to the bin, as that takes a write. */
    isDiskFull?: boolean;
    onclose: () => void;
  }
  const { item, name, isDiskFull, onclose }: Props = $props();
  const isSyncing = live(isSyncOn);
</script>

<Dialog title="Erase {name}?" {onclose}>
  <p>
    {#if isDiskFull}Storage is too full to use the bin, but erasing makes room.{/if}
    {item.kind === 'world' ? 'The world and all of its stories' : 'The story'} will be gone for good from
    {isSyncing.current ? 'all of your devices, and from the sync server' : 'this device'}.
  </p>
  {#snippet footer()}
    <button class="button" onclick={onclose}>Keep it</button>
    <button class="button danger" onclick={() => erase(item).then(onclose)}>Erase</button>
  {/snippet}
</Dialog>
