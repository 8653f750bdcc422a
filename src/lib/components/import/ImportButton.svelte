<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Upload from '@lucide/svelte/icons/upload';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { picked } from './pick';
  import { importing } from './request.svelte';

  let input: HTMLInputElement;

  function take(from: HTMLInputElement): void {
    const files = [...(from.files ?? [])].map((file) => picked(file));
    if (files.length) importing.files = files;
    // So that picking the same file again is still a change.
    from.value = '';
  }

  function pickFolder(): void {
    const folder = Object.assign(document.createElement('input'), {
      type: 'file',
      webkitdirectory: true,
      onchange: () => take(folder),
    });
    folder.click();
  }
</script>

<!-- No `accept`: files are told by their content, whatever they are called. -->
<input type="file" multiple hidden bind:this={input} onchange={() => take(input)} />
<button class="button" onclick={() => input.click()}><Upload aria-hidden="true" />Import</button>
<span><IconButton icon={FolderOpen} label="Open a folder" onclick={pickFolder} /></span>

<style>
  /* A phone's picker has no folders. A zip does the same. */
  @media (width < 40rem) {
    span {
      display: none;
    }
  }
</style>
