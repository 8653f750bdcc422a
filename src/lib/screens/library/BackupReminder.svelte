<script lang="ts">
  import { dueFolder, resumeFolderBackups } from '$lib/components/backup/upkeep';
  import { live } from '$lib/components/live';
  import { putOffReminder, unsavedWork, type Unsaved } from '$lib/library/backup/status';
  import Callout from '$lib/ui/Callout.svelte';
  import { counted } from '$lib/ui/format';

  const unsaved = live(unsavedWork);
  const due = live(dueFolder);

  const inWords = ({ turns, edits }: Unsaved): string =>
    [turns && `played ${counted(turns, 'turn')}`, edits && `made ${counted(edits, 'change')}`]
      .filter(Boolean)
      .join(' and ');
</script>

{#if due.current && !due.current.isAllowed}
  {const { folder } = $derived(due.current)}
  <Callout style="warning">
    Backups to “{folder.name}” have stopped, because the browser wants your permission again.
    {#snippet actions()}
      <button class="button small" onclick={() => resumeFolderBackups(folder)}>
        Allow and back up
      </button>
    {/snippet}
  </Callout>
{:else if unsaved.current?.isPressing}
  <Callout style="warning">
    You have {inWords(unsaved.current)} that no backup holds. A browser can clear its storage.
    {#snippet actions()}
      <button class="button small quiet" onclick={putOffReminder}>Later</button>
      <a class="button small" href="#/settings/storage">Back up</a>
    {/snippet}
  </Callout>
{/if}
