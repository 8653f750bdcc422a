<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Kind } from '$lib/authoring/edit/items';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { counted } from '$lib/ui/format';
  import type { WorldDraft } from '../draft/draft.svelte';
  import AddDialog from '../parts/AddDialog.svelte';
  import { KINDS } from '../parts/kinds';

  import { shelvesOf } from '../parts/sections';
  import Shelf from './Shelf.svelte';
  import ToolGrid from './ToolGrid.svelte';

  interface Props {
    draft: WorldDraft;
    /** The tool that has the editor's place, if one does. */
    tool?: string;
    ontool: (name: string) => void;
  }
  const { draft, tool, ontool }: Props = $props();
  let query = $state('');
  let adding = $state<Kind>();
  const folded = new SvelteSet<Kind>();
  const selected = $derived(tool ? undefined : (draft.selected ?? { kind: 'world', id: '' }));
  const parts = $derived(
    (Object.keys(KINDS) as Kind[])
      .map((kind) => ({ kind, shelves: shelvesOf(draft.settled, kind, query) }))
      .filter(({ shelves }) => shelves.length || !query),
  );
  const found = $derived(
    parts.flatMap(({ shelves }) => shelves).reduce((sum, { items }) => sum + items.length, 0),
  );

  function openTool(name: string): void {
    if (name === 'World') draft.open({ kind: 'world', id: draft.world.id });
    else ontool(name);
  }
</script>

<div class="outline stack">
  <input type="search" aria-label="Search the world" placeholder="Search" bind:value={query} />
  <p class={['muted small', { 'visually-hidden': !query }]} role="status">
    {#if query}{found
        ? counted(found, 'match', 'matches')
        : 'Nothing matches. Try fewer words.'}{/if}
  </p>
  {#if !query}
    <ToolGrid current={selected?.kind === 'world' ? 'World' : tool} onopen={openTool} />
  {/if}
  {#each parts as { kind, shelves } (kind)}
    {const isOpen = $derived(Boolean(query) || !folded.has(kind))}
    <section>
      <div class="head row">
        <h2 class="grow">
          <button
            class="eyebrow"
            aria-expanded={isOpen}
            onclick={() => folded.delete(kind) || folded.add(kind)}
          >
            {KINDS[kind].title}<ChevronDown size="0.85rem" aria-hidden="true" />
          </button>
        </h2>
        <IconButton icon={Plus} label="Add {kind}" small onclick={() => (adding = kind)} />
      </div>
      <div hidden={!isOpen}>
        {#each shelves as shelf (shelf.title)}
          <Shelf {draft} {shelf} selected={selected?.kind === kind ? selected.id : undefined} />
        {:else}
          <p class="about muted">{KINDS[kind].about}</p>
        {/each}
      </div>
    </section>
  {/each}
</div>
{#if adding}<AddDialog {draft} kind={adding} onclose={() => (adding = undefined)} />{/if}

<style>
  .outline {
    padding: var(--space-3);
  }
  h2 button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
  }
  [aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }
  .head,
  .about {
    padding-left: var(--space-2);
  }
  .about {
    font-size: var(--text-xs);
  }
</style>
