<!-- One of the world's files, chosen from this device, or a web address. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import X from '@lucide/svelte/icons/x';
  import { errorMessage } from '$lib/base/text';
  import { listPaths } from '$lib/library/worlds/files';
  import Field from '$lib/ui/Field.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { live } from '$lib/components/live';
  import { mediaUrl } from '$lib/components/media/media-url';
  import { addFile, FILE_KINDS, type MediaKind } from './add-file';
  import { whereAmI } from './here';
  import type { FieldProps } from './props';

  type Props = FieldProps<string> & { kind?: MediaKind };
  const { label, hint, value, onchange, kind = 'picture' }: Props = $props();
  const worldId = whereAmI().draft.id;
  const list = $props.id();
  const paths = live(async () => listPaths(worldId));
  const fitting = $derived(
    paths.current?.filter((path) => FILE_KINDS[kind].some((end) => path.endsWith(end))) ?? [],
  );
  let picker = $state<HTMLInputElement>();
  let error = $state<string>();

  async function pick(): Promise<void> {
    const file = picker?.files?.[0];
    if (!picker || !file) return;
    try {
      onchange(await addFile(worldId, file, kind));
      error = undefined;
    } catch (cause) {
      error = errorMessage(cause);
    }
    picker.value = '';
  }
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}
    <div class="row">
      {#if kind === 'picture' && value && paths.current?.includes(value)}
        {#await mediaUrl(worldId, value) then url}<img src={url} alt="" />{/await}
      {/if}
      <input
        {...control}
        {list}
        class="grow"
        placeholder="A file or a web address"
        autocomplete="off"
        value={value ?? ''}
        onchange={(event) => onchange(event.currentTarget.value.trim() || undefined)}
      />
      <datalist id={list}>
        {#each fitting as path (path)}<option value={path}></option>{/each}
      </datalist>
      <button type="button" class="button" onclick={() => picker?.click()}>
        <Upload aria-hidden="true" />Choose<span class="visually-hidden">a file for {label}</span>
      </button>
      {#if value}<IconButton
          icon={X}
          label="Clear {label}"
          onclick={() => onchange(undefined)}
        />{/if}
      <input
        type="file"
        hidden
        accept={FILE_KINDS[kind].join()}
        bind:this={picker}
        onchange={pick}
      />
    </div>
  {/snippet}
</Field>

<style>
  img {
    width: var(--control);
    height: var(--control);
    border-radius: var(--radius);
    object-fit: cover;
  }
</style>
