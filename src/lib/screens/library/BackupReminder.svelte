<script lang="ts">
  import { resumeFolderBackups } from '$lib/components/backup/back-up';
  import { putOffReminder, type Unsaved } from '$lib/library/backup/status';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';

  /** `lapsed` is the folder to which the browser no longer lets a backup go. */
  const { unsaved, lapsed }: { unsaved: Unsaved; lapsed?: FileSystemDirectoryHandle } = $props();

  const inWords = ({ turns, edits }: Unsaved): string =>
    [turns && counted(turns, 'reply', 'replies'), edits && counted(edits, 'change')]
      .filter(Boolean)
      .join(' and ');
</script>

{#if lapsed}
  <Callout style="warning">
    Backups to “{lapsed.name}” have stopped, because the browser wants your permission again.
    {#snippet actions()}
      <button class="button small" onclick={() => resumeFolderBackups(lapsed)}>
        Allow and back up
      </button>
    {/snippet}
  </Callout>
{:else}
  <Callout style="warning">
    You have {inWords(unsaved)} that no backup holds. A browser can clear its storage.
    {#snippet actions()}
      <button class="button small quiet" onclick={putOffReminder}>Later</button>
      <a class="button small" href="#/settings/storage">Back up</a>
    {/snippet}
  </Callout>
{/if}
