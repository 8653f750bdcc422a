<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Page from '$lib/ui/Page.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import ImportButton from '$lib/components/import/ImportButton.svelte';
  import { studioLink } from '$lib/components/links';
  import { watched } from '$lib/components/live';
  import { watchShelf } from '$lib/library/worlds/watch-shelf';
  import StoryRow from './StoryRow.svelte';
  import WorldGrid from './WorldGrid.svelte';
  import WorldTile from './WorldTile.svelte';

  const MOST_RECENT = 4;
  const MOST_AT_A_GLANCE = 6;

  const shelf = watched(watchShelf);
  const worlds = $derived(shelf.current ?? []);
  const played = $derived(
    worlds
      .flatMap((world) => world.stories.map((story) => ({ world, story })))
      .sort((a, b) => b.story.updatedAt - a.story.updatedAt),
  );
  const needsTools = $derived(
    worlds.length > MOST_AT_A_GLANCE ||
      played.length > MOST_RECENT ||
      worlds.some(({ ownTags }) => ownTags?.length),
  );
</script>

<Page title="Library">
  {#await import('./Reminders.svelte') then { default: Reminders }}
    <Reminders hasStories={played.length > 0} />
  {/await}
  {#if played.length}
    <h1 class="visually-hidden">Library</h1>
    <section class="stack">
      <h2>Continue</h2>
      <ul class="recent bare-list">
        {#each played.slice(0, MOST_RECENT) as { world, story } (story.id)}<StoryRow
            {story}
            {world}
          />{/each}
      </ul>
    </section>
  {:else if shelf.current}
    <div class="welcome stack">
      <h1>The model writes the story. <em>The engine keeps the books.</em></h1>
      <p class="muted">
        Worlds where health, coin and trust are real numbers, and every change has a reason that you
        can read. It all stays on this device.
      </p>
      <p><a href="#/tour">Watch the one-minute tour</a></p>
    </div>
  {/if}

  {#if shelf.current}
    <section class="stack">
      <div class="row">
        <h2 class="grow">Worlds</h2>
        <ImportButton />
        <a class="button" href={studioLink()}><Plus aria-hidden="true" />New world</a>
      </div>
      {#if needsTools}
        {#await import('./Shelf.svelte') then { default: Shelf }}<Shelf {worlds} />{/await}
      {:else if worlds.length}
        <WorldGrid>
          {#each worlds.toSorted((a, b) => +!a.isFavourite - +!b.isFavourite) as world (world.id)}<WorldTile
              {world}
            />{/each}
        </WorldGrid>
      {:else}
        <Empty
          title="No worlds yet"
          text="Import a world, a character card or a lorebook, drop one anywhere on this page, or make your own."
        />
      {/if}
    </section>
  {/if}
</Page>

<style>
  section {
    --gap: var(--space-4);
  }
  .welcome {
    max-width: 44rem;
    padding-block: clamp(0rem, 2vw, 1rem);
  }
  h1 em {
    display: block;
    color: var(--accent);
    font-weight: 440;
  }
  .welcome p {
    max-width: 36rem;
    font: 1.08rem/1.6 var(--serif);
  }
  .recent {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  }
</style>
