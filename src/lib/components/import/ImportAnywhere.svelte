<!-- Takes files that are dropped on any screen, or that the installed app is opened with. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { dropped, picked } from './pick';
  import { importing } from './request.svelte';

  interface LaunchQueue {
    setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void;
  }

  let hovering = $state(false);
  /** A picture dragged within the page also counts as a file. */
  let fromPage = false;

  /** False where something nearer the pointer has already taken the drag. */
  const isOurs = (event: DragEvent): boolean =>
    !fromPage && !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes('Files'));

  function ondragover(event: DragEvent): void {
    hovering = isOurs(event);
    if (hovering) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    hovering = false;
    if (!isOurs(event) || !event.dataTransfer) return;
    event.preventDefault();
    importing.files = dropped(event.dataTransfer);
  }

  onMount(() => {
    (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
      if (!files.length) return;
      importing.files = Promise.all(files.map(async (handle) => picked(await handle.getFile())));
    });
  });
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={({ relatedTarget }) => (hovering &&= Boolean(relatedTarget))}
  ondragstart={() => (fromPage = true)}
  ondragend={() => (fromPage = false)}
/>

{#if hovering}<div class="target" aria-hidden="true">Drop to import</div>{/if}
{#if importing.files}
  {#await import('./ImportDialog.svelte') then { default: ImportDialog }}
    {#key importing.files}
      <ImportDialog files={importing.files} onclose={() => (importing.files = undefined)} />
    {/key}
  {/await}
{/if}

<style>
  .target {
    position: fixed;
    inset: var(--space-3);
    z-index: 100;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--page) 90%, transparent);
    color: var(--accent);
    font: 2rem var(--serif);
    pointer-events: none;
  }
</style>
