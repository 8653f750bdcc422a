<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import {
    BIN_DAYS,
    erase,
    listBin,
    restoreStory,
    restoreWorld,
    type Binned,
  } from '$lib/library/bin';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { counted } from '$lib/ui/format';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { live } from '$lib/components/live';
  import SettingRow from '$lib/ui/SettingRow.svelte';

  const bin = live(listBin);
  let erasing = $state.raw<Binned>();

  async function confirmErase(): Promise<void> {
    if (erasing) await erase(erasing);
    erasing = undefined;
  }
</script>

<div class="stack">
  <h2>Bin</h2>
  {#if bin.current?.length}
    <ul class="stack bare-list" aria-label="Bin">
      {#each bin.current as item (item.kind + item.id)}
        <SettingRow
          name={item.name}
          note="A {item.kind}, kept for {counted(item.daysLeft, 'more day')}"
        >
          <button
            class="button small"
            aria-label="Put back {item.name}"
            onclick={() => (item.kind === 'world' ? restoreWorld : restoreStory)(item.id)}
          >
            Put back
          </button>
          <IconButton icon={Trash} label="Erase {item.name}" onclick={() => (erasing = item)} />
        </SettingRow>
      {/each}
    </ul>
  {:else}
    <p class="muted small">
      The bin is empty. A world or story that you delete waits here for {BIN_DAYS} days.
    </p>
  {/if}
</div>

{#if erasing}
  <Dialog title="Erase {erasing.name}?" onclose={() => (erasing = undefined)}>
    <p>
      {erasing.kind === 'world' ? 'The world and all of its stories' : 'The story'} will be gone from
      this device for good.
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (erasing = undefined)}>Keep it</button>
      <button class="button danger" onclick={confirmErase}>Erase</button>
    {/snippet}
  </Dialog>
{/if}
