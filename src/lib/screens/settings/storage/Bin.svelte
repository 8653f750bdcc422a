<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { listBin, putBack, type Binned } from '$lib/library/bin';
  import { BIN_DAYS } from '$lib/library/bin-time';
  import EraseDialog from '$lib/components/bin/EraseDialog.svelte';
  import { counted } from '$lib/ui/format';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { live } from '$lib/components/live';
  import Paged from '$lib/ui/Paged.svelte';
  import SettingRow from '$lib/ui/SettingRow.svelte';

  const bin = live(listBin);
  let erasing = $state.raw<Binned>();

  const titleOf = ({ name, worldName }: Binned): string =>
    worldName ? `${worldName}: ${name}` : name;
  const sizeOf = ({ kind, size }: Binned): string =>
    kind === 'story'
      ? `A story of ${counted(size, 'turn')}`
      : `A world${size ? ` with ${counted(size, 'story', 'stories')}` : ''}`;
</script>

<div class="stack">
  <h2>Bin</h2>
  {#if bin.current?.length}
    <Paged items={bin.current}>
      {#snippet children(shown)}
        <ul class="stack bare-list" aria-label="Bin">
          {#each shown as item (item.kind + item.id)}
            <SettingRow
              name={titleOf(item)}
              note="{sizeOf(item)}, kept for {counted(item.daysLeft, 'more day')}"
            >
              <button
                class="button small"
                aria-label="Put back {titleOf(item)}"
                onclick={() => putBack(item)}
              >
                Put back
              </button>
              <IconButton
                icon={Trash}
                label="Erase {titleOf(item)}"
                onclick={() => (erasing = item)}
              />
            </SettingRow>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  {:else}
    <p class="muted small">
      The bin is empty. A world or story that you delete waits here for {BIN_DAYS} days.
    </p>
  {/if}
</div>

{#if erasing}
  <EraseDialog item={erasing} name={titleOf(erasing)} onclose={() => (erasing = undefined)} />
{/if}
