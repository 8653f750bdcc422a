<!-- The worlds of a library that has outgrown a glance, with the tools to find and handle them. -->
<script lang="ts" module>
  import type { ShelfFilter } from '$lib/library/worlds/browse';

  // It outlasts a visit to a world, so that Back returns to the same results.
  const filter: ShelfFilter = $state({ search: '', show: 'all' });
</script>

<script lang="ts">
  import { live } from '$lib/components/live';
  import { setting } from '$lib/library/settings';
  import { countTags, findStories, findWorlds, tagsOf } from '$lib/library/worlds/browse';
  import { SHELF_ORDERS, type ShelfOrder } from '$lib/library/worlds/browse';
  import type { ShelfWorld } from '$lib/library/worlds/shelf';
  import Empty from '$lib/ui/Empty.svelte';
  import { counted } from '$lib/ui/format';
  import FoundStories from './FoundStories.svelte';
  import LongGrid from './LongGrid.svelte';
  import Tick from './Tick.svelte';
  import WorldGrid from './WorldGrid.svelte';
  import WorldTile from './WorldTile.svelte';

  /** Past this many, only those in view are drawn. */
  const MOST_DRAWN = 16;
  const DENSE_FROM = 10;

  const { worlds }: { worlds: ShelfWorld[] } = $props();
  const savedOrder = setting<ShelfOrder>('library.order', 'newest');
  const stored = live(savedOrder.get);
  let order = $derived(stored.current ?? 'newest');
  /** The ids that are ticked. Undefined unless the player is selecting. */
  let ticked = $state.raw<string[]>();
  let selectButton: HTMLButtonElement | undefined = $state();

  const tags = $derived(countTags(worlds.map(tagsOf)));
  const found = $derived(findWorlds(worlds, filter, order));
  const stories = $derived(ticked ? [] : findStories(worlds, filter));
  const isFiltered = $derived(Boolean(filter.search.trim()) || filter.show !== 'all');

  $effect(() => {
    if (filter.show.startsWith('tag:') && !tags.some(({ key }) => `tag:${key}` === filter.show))
      filter.show = 'all';
  });

  function stopSelecting(): void {
    ticked = undefined;
    selectButton?.focus({ preventScroll: true });
  }
</script>

<div class="row tools" role="search">
  <input
    type="search"
    aria-label="Search worlds, stories and tags"
    placeholder="Search worlds, stories and tags"
    bind:value={filter.search}
  />
  <select aria-label="Show" bind:value={filter.show}>
    <option value="all">All worlds</option>
    <option value="favourites">Favourites</option>
    {#if tags.length}
      <optgroup label="Tags">
        {#each tags as { tag, key, count } (key)}
          <option value="tag:{key}">{tag} ({count})</option>
        {/each}
      </optgroup>
    {/if}
  </select>
  <select aria-label="Sort by" bind:value={() => order, (next) => savedOrder.set((order = next))}>
    {#each Object.entries(SHELF_ORDERS) as [id, { name }] (id)}
      <option value={id}>{name}</option>
    {/each}
  </select>
  <button
    class="button"
    aria-pressed={Boolean(ticked)}
    bind:this={selectButton}
    onclick={() => (ticked = ticked ? undefined : [])}
  >
    Select
  </button>
</div>
<p class="visually-hidden" role="status">
  {#if isFiltered}
    Found {counted(found.length, 'world')} and {counted(stories.length, 'story', 'stories')}
  {/if}
</p>

{#if ticked}
  {#await import('./Selection.svelte') then { default: Selection }}
    <Selection
      {worlds}
      {found}
      bind:ticked={() => ticked ?? [], (ids) => (ticked = ids)}
      ondone={stopSelecting}
    />
  {/await}
{/if}

{#if stories.length}<FoundStories {stories} />{/if}

{#snippet tile(world: ShelfWorld)}
  {const { id, name } = $derived(world)}
  <WorldTile {world} tags={tagsOf(world)} inert={Boolean(ticked)}>
    {#if ticked}
      <Tick
        {name}
        checked={ticked.includes(id)}
        onchange={(isOn) =>
          (ticked = isOn ? [...(ticked ?? []), id] : ticked?.filter((it) => it !== id))}
      />
    {/if}
  </WorldTile>
{/snippet}

{#if found.length > MOST_DRAWN}
  <LongGrid items={found} {tile} />
{:else if found.length}
  <WorldGrid isDense={worlds.length >= DENSE_FROM}>
    {#each found as world (world.id)}{@render tile(world)}{/each}
  </WorldGrid>
{:else if !stories.length}
  {#if filter.show === 'favourites' && !filter.search.trim()}
    <Empty title="No favourites yet" text="Press the star on a world’s page, or select several." />
  {:else}
    <Empty title="Nothing matches" text="Try fewer or other words.">
      <button class="button" onclick={() => Object.assign(filter, { search: '', show: 'all' })}>
        Show all worlds
      </button>
    </Empty>
  {/if}
{/if}

<style>
  .tools {
    --gap: var(--space-2);
  }
  input {
    flex: 99 1 20rem;
  }
  select {
    flex: 1 1 10rem;
    width: 0;
  }
  @media (width < 34rem) {
    select {
      flex-basis: 6rem;
    }
  }
</style>
