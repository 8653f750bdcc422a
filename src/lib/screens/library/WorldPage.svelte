<script lang="ts">
  import Devices from '@lucide/svelte/icons/monitor-smartphone';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { goto } from '$app/navigation';
  import Empty from '$lib/ui/Empty.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { newStoryLink, studioLink } from '$lib/components/links';
  import { watched } from '$lib/components/live';
  import { openWorld } from '$lib/library/worlds/bundled';
  import Cover from './Cover.svelte';
  import Findings from './Findings.svelte';
  import { deleteWorld } from '$lib/components/bin/delete';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import { watchShelf } from '$lib/library/worlds/watch-shelf';
  import StoryList from './StoryList.svelte';
  import WorldLabels from './WorldLabels.svelte';

  const { id }: { id: string } = $props();
  const shelf = watched(watchShelf);
  const world = $derived(
    shelf.current?.find((each) => each.id === id) ?? shelf.current?.find(({ slug }) => slug === id),
  );

  const worldId = $derived(world?.id);
  let isExporting = $state(false);
  let isSending = $state(false);
  let showsAddOns = $state(false);

  async function remove(gone: ShelfWorld): Promise<void> {
    await goto('#/');
    await deleteWorld(gone);
  }
</script>

<Page title={world?.name ?? 'World'}>
  {#if world}
    <div class="about">
      <div class="cover"><Cover {world} isLarge /></div>
      <div class="stack">
        <h1>{world.name}</h1>
        {#if world.description}<p class="description">{world.description}</p>{/if}
        <WorldLabels {world} all={shelf.current ?? []} />
        <div class="row">
          <a class="button primary" href={newStoryLink(world.id)}>New story</a>
          <a class="button" href={studioLink(world.id)}>{world.isBundled ? 'Remix' : 'Edit'}</a>
          <button
            class="button"
            onclick={() => openWorld(world.id).then(() => (isExporting = true))}
          >
            Export
          </button>
          <Menu
            label="More for this world"
            items={[
              { label: 'Send to another device', icon: Devices, run: () => (isSending = true) },
              { label: 'Delete', icon: Trash, danger: true, run: () => remove(world) },
            ]}
          />
        </div>
      </div>
    </div>
    <Findings worldId={world.id} />
    <section class="stack">
      <h2>Stories</h2>
      {#if world.stories.length}
        <StoryList stories={world.stories} />
      {:else}
        <Empty
          title="No stories yet"
          text="Each playthrough of this world is kept here. Press New story to begin one."
        />
      {/if}
    </section>
    <details bind:open={showsAddOns}>
      <summary>Add-ons</summary>
      {#if showsAddOns}
        <div class="stack add-ons">
          {#await import('$lib/components/add-ons/WorldAddOns.svelte') then { default: WorldAddOns }}
            {#key worldId}<WorldAddOns worldId={world.id} isBundled={world.isBundled} />{/key}
          {/await}
        </div>
      {/if}
    </details>
  {:else if shelf.current}
    <h1>World not found</h1>
    <Empty
      title="This world is not on this device"
      text="It may be in the bin, in Settings, or you can import its file."
    >
      <a class="button" href="#/">Back to the library</a>
    </Empty>
  {/if}
</Page>

{#if isSending && world}
  {#await import('$lib/components/backup/SendDialog.svelte') then { default: SendDialog }}
    <SendDialog sent={{ table: 'worldCards', key: world.id }} onclose={() => (isSending = false)} />
  {/await}
{/if}

{#if isExporting && world}
  {#await import('$lib/components/export/ExportWorldDialog.svelte') then { default: ExportWorldDialog }}
    <ExportWorldDialog worldId={world.id} onclose={() => (isExporting = false)} />
  {/await}
{/if}

<style>
  .about {
    display: grid;
    gap: clamp(1.25rem, 4vw, 2.5rem);
    align-items: center;
  }
  .about .stack {
    --gap: var(--space-4);
  }
  .cover {
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
  }
  .description {
    max-height: 18rem;
    overflow: hidden;
    font: 1.08rem/1.6 var(--serif);
    color: var(--muted);
    white-space: pre-line;
  }
  .add-ons {
    max-width: 36rem;
  }
  @media (width >= 48rem) {
    .about {
      grid-template-columns: 5fr 6fr;
    }
  }
</style>
