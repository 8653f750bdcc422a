<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Page from '$lib/ui/Page.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import ImportButton from '$lib/components/import/ImportButton.svelte';
  import { studioLink } from '$lib/components/links';
  import { live } from '$lib/components/live';
  import Reminders from './Reminders.svelte';
  import { readShelf } from '$lib/library/worlds/shelf';
  import StoryRow from './StoryRow.svelte';
  import WorldTile from './WorldTile.svelte';

  const MOST_RECENT = 4;
  const SEARCH_FROM = 10;

  const shelf = live(readShelf);
  let search = $state('');
  const worlds = $derived(shelf.current ?? []);
  const found = $derived(
    worlds.filter(({ name, description }) =>
      `${name} ${description ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
  const recent = $derived(
    worlds
      .flatMap((world) => world.stories.map((story) => ({ world, story })))
      .sort((a, b) => b.story.updatedAt - a.story.updatedAt)
      .slice(0, MOST_RECENT),
  );
</script>

<Page title="Library">
  <Reminders />
  {#if recent.length}
    <h1 class="visually-hidden">Library</h1>
    {#if navigator.vendor.startsWith('Apple')}
      {#await import('$lib/components/backup/SafariWarning.svelte') then { default: SafariWarning }}
        <SafariWarning />
      {/await}
    {/if}
    <section class="stack">
      <h2>Continue</h2>
      <ul class="recent bare-list">
        {#each recent as { world, story } (story.id)}<StoryRow {story} {world} />{/each}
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
      {#if worlds.length >= SEARCH_FROM}
        <input
          type="search"
          aria-label="Search worlds"
          placeholder="Search worlds"
          bind:value={search}
        />
      {/if}
      {#if found.length}
        <ul class={['worlds bare-list', { many: worlds.length >= SEARCH_FROM }]}>
          {#each found as world (world.id)}<WorldTile {world} />{/each}
        </ul>
      {:else if worlds.length}
        <Empty title="No world matches" text="Try fewer or other words." />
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
  .recent,
  .worlds {
    display: grid;
    gap: var(--space-3);
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  }
  .worlds {
    gap: var(--space-5);
    grid-template-columns: repeat(auto-fill, minmax(min(14.5rem, 100%), 1fr));
  }
  @media (width < 34rem) {
    .many {
      gap: var(--space-3);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
