<!-- What can be done to the ticked worlds. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import X from '@lucide/svelte/icons/x';
  import { deleteWorlds } from '$lib/components/bin/delete';
  import { setFavourite } from '$lib/library/worlds/labels';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { toastFailure } from './toast-failure';
  import TagDialog from './TagDialog.svelte';

  interface Props {
    worlds: ShelfWorld[];
    /** Those that the search and filter leave. */
    found: ShelfWorld[];
    ticked: string[];
    ondone: () => void;
  }
  let { worlds, found, ticked = $bindable(), ondone }: Props = $props();
  let isTagging = $state(false);
  let exporting = $state.raw<ShelfWorld[]>();

  const tickedIds = $derived(new Set(ticked));
  const chosen = $derived(worlds.filter(({ id }) => tickedIds.has(id)));
  const unseen = $derived(chosen.length - found.filter(({ id }) => tickedIds.has(id)).length);
  const disabled = $derived(!chosen.length);
  const hasAll = $derived(!disabled && found.every(({ id }) => tickedIds.has(id)));
  const areFavourites = $derived(!disabled && chosen.every(({ isFavourite }) => isFavourite));
  const idsOf = (some: ShelfWorld[]): string[] => some.map(({ id }) => id);

  async function remove(): Promise<void> {
    const gone = chosen;
    ondone();
    await deleteWorlds(gone);
  }
</script>

<div class="card row bar" role="group" aria-label="Selected worlds">
  <div class="row count">
    <IconButton icon={X} label="Stop selecting" onclick={ondone} />
    <span class="grow" role="status">
      {chosen.length} selected{unseen ? `, ${unseen} not shown` : ''}
    </span>
    <button
      class="button quiet"
      onclick={() => (ticked = hasAll ? [] : [...new Set([...ticked, ...idsOf(found)])])}
    >
      {hasAll ? 'Select none' : 'Select all'}
    </button>
  </div>
  <div class="row verbs">
    <IconButton
      icon={Star}
      label="Favourite"
      aria-pressed={areFavourites}
      {disabled}
      onclick={() => setFavourite(idsOf(chosen), !areFavourites).catch(toastFailure)}
    />
    <button class="button" {disabled} onclick={() => (isTagging = true)}>Tag</button>
    <button class="button" {disabled} onclick={() => (exporting = chosen)}>Export</button>
    <button class="button danger" {disabled} onclick={remove}>Delete</button>
  </div>
</div>

{#if isTagging}<TagDialog worlds={chosen} all={worlds} onclose={() => (isTagging = false)} />{/if}
{#if exporting}
  {#await import('$lib/components/export/ExportWorldsDialog.svelte') then { default: ExportWorldsDialog }}
    <ExportWorldsDialog worlds={exporting} onclose={() => (exporting = undefined)} />
  {/await}
{/if}

<style>
  .bar {
    --gap: var(--space-1) var(--space-3);
    position: sticky;
    top: calc(var(--space-2) + env(safe-area-inset-top));
    z-index: 2;
    padding: var(--space-2);
    box-shadow: var(--shadow);
  }
  .count {
    flex: 99 1 18rem;
  }
  .verbs {
    flex: 1 1 auto;
  }
  .verbs > .button {
    flex: 1;
  }
</style>
