<!-- Each loads only when it has something to say, which keeps the first screen small. -->
<script lang="ts">
  import { dueFolder } from '$lib/components/backup/due-folder';
  import { live } from '$lib/components/live';
  import { unsavedWork } from '$lib/library/backup/status';
  import { hasClashes } from '$lib/library/has-clashes';

  const unsaved = live(unsavedWork);
  const due = live(dueFolder);
  const isClashing = live(hasClashes);
  const lapsed = $derived(due.current?.isAllowed ? undefined : due.current?.folder);
</script>

{#if unsaved.current && (lapsed || unsaved.current.isPressing)}
  {#await import('./BackupReminder.svelte') then { default: BackupReminder }}
    <BackupReminder unsaved={unsaved.current} {lapsed} />
  {/await}
{/if}
{#if isClashing.current}
  {#await import('./ClashNotice.svelte') then { default: ClashNotice }}<ClashNotice />{/await}
{/if}
