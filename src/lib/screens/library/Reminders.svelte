<!-- Each loads only when it has something to say. -->
<script lang="ts">
  import { dueFolder } from '$lib/components/backup/due-folder';
  import { live } from '$lib/components/live';
  import { unsavedWork } from '$lib/library/backup/status';
  import { hasClashes } from '$lib/library/has-clashes';

  const { hasStories }: { hasStories: boolean } = $props();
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
{#if hasStories && navigator.vendor.startsWith('Apple')}
  {#await import('$lib/components/backup/SafariWarning.svelte') then { default: SafariWarning }}
    <SafariWarning />
  {/await}
{/if}
